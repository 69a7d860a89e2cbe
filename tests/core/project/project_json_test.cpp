#include "core/project/project_json.h"

#include <gmock/gmock.h>

#include <fstream>
#include <limits>
#include <random>
#include <set>
#include <sstream>

#include "core/project/schema.h"

namespace greenline {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// What fixtures/version1.greenline holds: every field of that version, away from its default.
SavedProject everyField() {
  const GoalSpec goal{0.333, 0.9, "at-least"};
  const ReadOptions options{'\t', Encoding::Windows1252, DecimalMark::Comma, 3, "Año 2", {"-99", "n/a"}};
  Project project;
  project.thresholds = {
      .data = {"data/applicants.tsv", "", options, {{"rank", "time", "school", true}}},
      .validation = {.sample = "students_grade2.csv"},
      .request = {.pool = {"race",
                           {"Black, Non-Hispanic"},
                           {"White"},
                           {"sat", "class rank"},
                           {"class rank"},
                           "weight",
                           WeightKind::Survey,
                           "p",
                           "passed",
                           "admitted",
                           {{"campus", "<North>"}}},
                  .current = {{{"sat", Comparison::Above, 0.1 + 0.2}, {"class rank", Comparison::AtMost, 10}}},
                  .goal = goal,
                  .similarity = "jaccard",
                  .limits = {{0.9, 1.1},
                             Range{100, std::numeric_limits<double>::infinity()},
                             2,
                             {{"sat", 10, Range{1000, 1400}}},
                             0.8,
                             false,
                             0.75},
                  .effort = {7, false, 12.5, 3},
                  .checks = {0.9, 0.8, 0.3, std::numeric_limits<std::uint64_t>::max(), "year", "sex"}},
      .alternative = Rule(),
      .pinned = {{{{"sat", Comparison::AtLeast, 1200}}}, {{{"class rank", Comparison::Below, -5}}}}};
  project.occupations = {{"../soc.csv"},   {"workforce.xlsx"}, {"titles.csv"}, {"15-1252", "black", goal, 4, 50000},
                         "Web developers", {"Statisticians"}};
  project.queries = {{"results.csv"},   {"related.json"},       "query,label\n\"a\",b\n",
                     "query,related\n", {"ceo", "woman", goal}, "executive",
                     {"manager"}};
  project.smallestCellShown = 5;
  return {project, {{"data/applicants.tsv", std::string(64, 'a')}}};
}

// What fixtures/version2.greenline holds.
SavedProject everyFieldOfVersion2() {
  SavedProject saved = everyField();
  ThresholdWork& work = saved.project.thresholds;
  work.data.definitions = {{"index", "0.6*sat + 0.4*time"}, {"older", "(age >= 40)"}};
  work.request.current = parseRule("top 10% by index then sat within school among (track in (A, 'Not sure'))");
  work.alternative = parseRule("(sat is missing or sat >= 1200)");
  work.pinned.push_back(parseRule("at least 1 of ((max(sat, 2*time) - 1) > 5, \"SAT - Math\" > 1, track != B)"));
  return saved;
}

// What fixtures/version3.greenline holds.
SavedProject everyFieldOfVersion3() {
  SavedProject saved = everyFieldOfVersion2();
  Limits& limits = saved.project.thresholds.request.limits;
  limits.forms = {RuleForm::Routes, RuleForm::Composite};
  limits.context = {{"free lunch", "Yes, reduced"}};
  limits.requirement = parseRule("sat >= 900 or track = A");
  limits.mixStep = 0.1;
  limits.units = {{"sat", 200}};
  limits.maxDropped = 0;
  limits.maxChanged = 350.5;
  return saved;
}

// What fixtures/version4.greenline holds.
SavedProject everyFieldOfVersion4() {
  SavedProject saved = everyFieldOfVersion3();
  Request& request = saved.project.thresholds.request;
  request.aim = {GoalKind::ImpactRatio, 0.28, 0.4, Objective::LowestOutcome};
  request.pool.alsoGroups = {"sex", "age band"};
  request.limits.maxOutcome = 0.95;
  request.limits.noLowerOutcome = request.limits.noHigherOutcome = true;
  request.checks.reference = "White";
  request.checks.strata = "job";
  request.checks.robustLimits = true;
  return saved;
}

// What fixtures/version5.greenline holds.
SavedProject everyFieldOfVersion5() {
  SavedProject saved = everyFieldOfVersion4();
  DataSource& data = saved.project.thresholds.data;
  data.options.skippedLines = {{2, "Points Possible"}};
  data.definitions.push_back({"age band", "age", {25, 40}});
  data.appended = {{"2025.xlsx", {.sheet = "Spring"}}};
  data.columnNames = {{"dti", "Debt to income"}};
  data.recodes = {{"Debt to income", "<20%", "10"}};
  data.valueNames = {{"race", "3", "Black"}};
  saved.project.report = {"Entry in 2027", "Admissions office", "A first line.\nA <second> one."};
  return saved;
}

// What fixtures/version6.greenline holds.
SavedProject everyFieldOfVersion6() {
  SavedProject saved = everyFieldOfVersion5();
  OccupationWork& work = saved.project.occupations;
  work.request.nearness = Nearness::Related;
  work.request.noMorePreparation = true;
  work.onet.path = "db_29_3_text";
  work.wages.path = "wages.xlsx";
  work.shelved = {{"Cooks", {"Bakers"}}};
  saved.project.queries.shelved = {{"nurse", {"carer"}}};
  saved.project.queries.labelChanges = {{"female", "woman"}};
  return saved;
}

SavedProject fixture(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(GREENLINE_SOURCE_DIR "/tests/core/project/fixtures/" + name).rdbuf();
  return parseProject(text.str(), name);
}

std::string refusal(std::string_view text) {
  try {
    parseProject(text, "plan.greenline");
  } catch (const DataError& error) {
    return error.what();
  }
  return "accepted";
}

std::string withProject(const std::string& project) {
  return R"({"format": "greenline-project", "version": 1, "sha256": {}, "project": )" + project + "}";
}

struct AnyField {
  template <typename Field>
  operator Field() const {
    return {};
  }
};

// An aggregate takes as many initialisers as it has fields, and no more.
template <typename Record, typename... Fields>
constexpr std::size_t fieldCount() {
  if constexpr (requires { Record{Fields()..., {}}; }) {
    return fieldCount<Record, Fields..., AnyField>();
  } else {
    return sizeof...(Fields);
  }
}

template <typename Value>
int expectEveryFieldListed() {
  int records = 0;
  if constexpr (schema::Record<Value>) {
    Value value;
    std::set<const void*> fields;
    std::set<std::string> keys;
    schema::fields(value, [&]<typename Field>(const char* key, Field& field) {
      fields.insert(&field);
      keys.insert(key);
      records += expectEveryFieldListed<Field>();
    });
    EXPECT_EQ(fields.size(), fieldCount<Value>()) << "Add the new field to schema.h, beside " << *keys.begin();
    EXPECT_EQ(keys.size(), fields.size());
    ++records;
  } else if constexpr (requires { typename Value::value_type; }) {
    records = expectEveryFieldListed<typename Value::value_type>();
  }
  return records;
}

TEST(ProjectJson, ListsEveryFieldOfEveryStruct) {
  EXPECT_GT(expectEveryFieldListed<Project>(), 30);
}

TEST(ProjectJson, ReadsBackWhatItWrites) {
  for (const SavedProject& saved : {everyField(), everyFieldOfVersion6(), SavedProject()}) {
    EXPECT_TRUE(parseProject(formatProject(saved), "plan") == saved);
  }
}

TEST(ProjectJson, SavesAnyEncodingByName) {
  SavedProject saved;
  saved.project.thresholds.data.options.encoding = parseEncoding("cp1250");
  EXPECT_THAT(formatProject(saved), HasSubstr("\"windows-1250\""));
  EXPECT_TRUE(parseProject(formatProject(saved), "plan.greenline") == saved);
}

TEST(ProjectJson, ReadsEveryVersion) {
  EXPECT_TRUE(fixture("version1.greenline") == everyField());
  EXPECT_TRUE(fixture("version2.greenline") == everyFieldOfVersion2());
  EXPECT_TRUE(fixture("version3.greenline") == everyFieldOfVersion3());
  EXPECT_TRUE(fixture("version4.greenline") == everyFieldOfVersion4());
  EXPECT_TRUE(fixture("version5.greenline") == everyFieldOfVersion5());
  EXPECT_TRUE(fixture("version6.greenline") == everyFieldOfVersion6());
}

TEST(ProjectJson, KeepsANameInBracketsFromVersion1) {
  const std::string rules =
      R"json({"thresholds": {"request": {"current": "(a - b) >= 1"}, "pinned": ["(c) < 2"]}})json";
  const ThresholdWork work = parseProject(withProject(rules), "plan").project.thresholds;
  EXPECT_EQ(work.request.current, (Rule{{{"(a - b)", Comparison::AtLeast, 1}}}));
  EXPECT_EQ(work.pinned.at(0), (Rule{{{"(c)", Comparison::Below, 2}}}));
}

TEST(ProjectJson, GivesAbsentEntriesTheirDefaults) {
  EXPECT_TRUE(parseProject(withProject("{}"), "plan") == SavedProject());
}

TEST(ProjectJson, NamesANewerVersionEvenIfItsEntriesAreUnknown) {
  EXPECT_THAT(refusal(R"({"format": "greenline-project", "version": 7, "scenarios": []})"),
              AllOf(HasSubstr("plan.greenline"), HasSubstr("newer Greenline"), HasSubstr("left as it is")));
}

TEST(ProjectJson, SaysWhatIsWrongWithADamagedFile) {
  const std::pair<std::string, const char*> cases[] = {
      {"", "it is empty"},
      {"{\n\"format\": \"green", "ends too soon"},
      {"{\n\n  format", "line 3"},
      {"sat,race\n1200,Black\n", "line 1"},
      {"[1, 2]", "not a Greenline project"},
      {std::string(1'000'000, '['), "nested too deeply"},
      {R"({"format": "greenline-project"})", "no entry \"version\""},
      {withProject("7"), "project should be an object"},
      {withProject(R"({"smallest_cell_shown": 1e999})"), "too large"},
      {withProject(R"({"smallest_cell_shown": -1})"), "project.smallest_cell_shown should be a whole number"},
      {withProject(R"({"smallest_cell_shown": 4294967306})"), "whole number"},
      {withProject(R"({"smallest_cel_shown": 20})"), "unknown entry \"smallest_cel_shown\""},
      {withProject(R"({"thresholds": {"pinned": ["a >= 1", "a >="]}})"), "project.thresholds.pinned[1]"},
      {withProject(R"({"queries": {"results": {"options": {"encoding": "x"}}}})"), "options.encoding"}};
  for (const auto& [text, expected] : cases) {
    EXPECT_THAT(refusal(text), AllOf(HasSubstr("plan.greenline"), HasSubstr(expected)));
  }
}

TEST(ProjectJson, RefusesOrFaithfullyKeepsAFileWithOneByteChanged) {
  const std::string whole = formatProject(everyField());
  std::mt19937 random(6);
  int refused = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    std::string text = whole;
    text[random() % text.size()] = static_cast<char>(random());
    if (refusal(text) != "accepted") {
      ++refused;
      continue;
    }
    const SavedProject read = parseProject(text, "plan");
    EXPECT_TRUE(parseProject(formatProject(read), "plan") == read) << text;
  }
  EXPECT_GT(refused, 500);
}

TEST(ProjectJson, RefusesToSaveANameThatItWouldGarble) {
  SavedProject saved;
  saved.project.thresholds.data.path = "caf\xe9.csv";
  EXPECT_THROW(formatProject(saved), DataError);
}

}  // namespace
}  // namespace greenline
