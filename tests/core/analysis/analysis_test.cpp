#include "core/analysis/analysis.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "core/analysis/changes.h"
#include "core/analysis/samples.h"
#include "core/analysis/wording.h"
#include "core/table/load.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

constexpr std::string_view kApplicants =
    "name,a,b,group,sex,year,p\n"
    "=ann,9,1,A,F,10,0.1\n"
    "bo,8,8,A,M,9,0.2\n"
    "cy,7,2,C,,9,0.3\n"
    "di,2,9,B,F,9,0.9\n"
    "ed,1,7,B,M,,0.8\n"
    "flo,3,3,A,F,11,0.2\n"
    "gus,9,9,,M,10,0.5\n";

Request applicantsRequest() {
  return {.pool = {.group = "group", .focus = {"B"}, .scores = {"a", "b"}}, .current = parseRule("a >= 7")};
}

const ThresholdWork& students() {
  return sampleNamed("students").work;
}

auto countsAre(const std::string& name, double applicants, double selected) {
  return AllOf(Field(&GroupFigures::name, name), Field(&GroupFigures::applicants, applicants),
               Field(&GroupFigures::selected, selected));
}

TEST(Analysis, TellsTheStudentSamplesFinding) {
  Request request = students().request;
  request.limits.maxConditions = 1;
  const Analysis analysis = analyse(loadInputs(students()), request);
  EXPECT_EQ(answerSentence(request, analysis.current.figures, analysis.best()->figures),
            "school_rank ≤ 10 selects 661, 28.1% Black (now 601, 11.6%). Keeps 438, drops 163, adds 223.");
  EXPECT_EQ(rowsSentence(analysis.rows), "6,110 rows read: 6,098 used, 12 with no group.");
  EXPECT_THAT(fragilitySentence(analysis, *analysis.best()), testing::StartsWith("Fragile"));

  const Range interval =
      *assess(analyseCurrent(analysis.inputs, students().request), parseRule("school_rank <= 10")).interval;
  EXPECT_NEAR(interval.low, 0.16, 0.01);
  EXPECT_NEAR(interval.high, 0.43, 0.01);
}

TEST(Analysis, EverySampleHasASuggestionAndACredit) {
  for (const Sample& sample : samples()) {
    EXPECT_FALSE(analyse(loadInputs(sample.work), sample.work.request).suggestions.empty()) << sample.name;
    EXPECT_EQ(sampleOf(sample.work.data), &sample);
    EXPECT_THAT(sample.credit, HasSubstr("19"));
  }
}

TEST(Analysis, ReusesThePoolThatItIsGivenAndCanBeCancelled) {
  const Analysis first = analyseCurrent(loadInputs(students()), students().request);
  EXPECT_EQ(analyseCurrent(first.inputs, students().request).searched, first.searched);
  Monitor monitor;
  monitor.cancel();
  EXPECT_THROW(analyse(first.inputs, students().request, monitor), Cancelled);
}

TEST(Analysis, CrossesGroupsAndCountsTheBlanks) {
  Request request = applicantsRequest();
  request.checks.secondGroup = "sex";
  const Analysis analysis = analyseCurrent({parseTable(kApplicants)}, request);
  EXPECT_THAT(analysis.current.groups,
              testing::UnorderedElementsAre(countsAre("A", 3, 2), countsAre("B", 2, 0), countsAre("C", 1, 1)));
  EXPECT_THAT(analysis.current.intersections,
              testing::UnorderedElementsAre(countsAre("A × F", 2, 1), countsAre("A × M", 1, 1),
                                            countsAre("B × F", 1, 0), countsAre("B × M", 1, 0)));
  EXPECT_EQ(analysis.rows.noGroup, 1);
  EXPECT_EQ(analysis.rowsWithoutSecondGroup, 1);
}

TEST(Analysis, WarnsOnlyWhenTheFocusGroupGainsAtAnothersCost) {
  const Analysis analysis = analyseCurrent({parseTable(kApplicants)}, applicantsRequest());
  const Assessment helps = assess(analysis, parseRule("b >= 7"));
  ASSERT_EQ(helps.harms.size(), 2);
  EXPECT_EQ(helps.groups[helps.harms[0].group].name, "C");
  EXPECT_TRUE(assess(analysis, parseRule("a >= 8")).harms.empty());
}

TEST(Analysis, OrdersCohortsByValueAndReportsEmptyOnes) {
  Request request = applicantsRequest();
  request.checks.cohort = "year";
  const Analysis analysis = analyseCurrent({parseTable(kApplicants)}, request);
  const Assessment rule = assess(analysis, parseRule("b >= 3"));
  EXPECT_THAT(rule.cohorts->cohorts,
              ElementsAre(AllOf(Field(&CohortFigures::name, "9"), Field(&CohortFigures::share, 0.5)),
                          Field(&CohortFigures::share, std::nullopt), Field(&CohortFigures::name, "11")));
  EXPECT_EQ(rule.cohorts->meanShare, 0.25);
  EXPECT_EQ(analysis.rowsWithoutCohort, 1);
  EXPECT_THAT(cohortSentence(analysis, rule),
              AllOf(HasSubstr("In 1 more it selects nobody"), HasSubstr("too few to say")));
}

TEST(Analysis, DividesRowsByProbability) {
  Request request = applicantsRequest();
  request.pool = {.probability = "p"};
  const Analysis analysis = analyseCurrent({parseTable(kApplicants)}, request);
  EXPECT_THAT(analysis.current.groups,
              ElementsAre(countsAre("Focus group", 3, 1.1), countsAre("Everyone else", 4, 2.9)));
  EXPECT_FALSE(analysis.current.groups[0].pFisher);
}

TEST(Analysis, CountedRowsGiveTheSameAsRepeatedOnes) {
  std::string repeated = "a,group\n";
  std::string counted = "a,group,n\n";
  for (const auto& [row, count] : {std::pair{"9,A", 60}, {"9,B", 20}, {"1,A", 40}, {"1,B", 50}}) {
    for (int copy = 0; copy < count; ++copy) repeated += fmt::format("{}\n", row);
    counted += fmt::format("{},{}\n", row, count);
  }
  Request request{.pool = {.group = "group", .focus = {"B"}}, .current = parseRule("a >= 7")};
  const Assessment plain = analyseCurrent({parseTable(repeated)}, request).current;
  request.pool.weight = "n";
  const Assessment weighted = analyseCurrent({parseTable(counted)}, request).current;
  EXPECT_EQ(weighted.interval, plain.interval);
  EXPECT_EQ(weighted.groups[1].pFisher, plain.groups[1].pFisher);

  request.checks.holdout = 0.5;
  const Analysis split = analyseCurrent({parseTable(counted)}, request);
  EXPECT_EQ(split.current.figures.selected + split.current.unseen->figures.selected, 80);
  EXPECT_EQ(split.unseen->size(), 4) << "a counted row is split person by person";

  request.checks = {};
  request.pool.weightKind = WeightKind::Survey;
  const Assessment survey = analyseCurrent({parseTable(counted)}, request).current;
  EXPECT_DOUBLE_EQ(survey.effectiveSelected, 80.0 * 80 / (60 * 60 + 20 * 20));
  EXPECT_FALSE(survey.groups[1].pFisher);
}

TEST(Holdout, IsSeededDisjointAndIndependentOfTheScoresSearched) {
  const AnalysisInputs inputs = loadInputs(students());
  const auto heldOut = [&](std::uint64_t seed, std::vector<std::string> scores) {
    Request request = students().request;
    request.pool.scores = std::move(scores);
    request.checks = {.holdout = 0.3, .seed = seed};
    const Analysis analysis = analyseCurrent(inputs, request);
    EXPECT_EQ(analysis.searched->size() + analysis.unseen->size(), 6098);
    EXPECT_EQ(analysis.current.figures.selected + analysis.current.unseen->figures.selected, 601);
    return std::set(analysis.unseen->sourceRows.begin(), analysis.unseen->sourceRows.end());
  };
  EXPECT_EQ(heldOut(1, {"math"}).size(), 1829);
  EXPECT_EQ(heldOut(1, {"math"}), heldOut(1, {"reading", "math"}));
  EXPECT_NE(heldOut(1, {"math"}), heldOut(2, {"math"}));
}

TEST(Holdout, ScalesTheSeatsAndRefusesAnEmptyPart) {
  Request request = students().request;
  request.checks.holdout = 0.5;
  request.limits.seats = Range{600, 700};
  EXPECT_EQ(analyseCurrent(loadInputs(students()), request).request.limits.seats, (Range{300, 350}));

  request = applicantsRequest();
  request.checks.holdout = 0.01;
  EXPECT_THROW(analyseCurrent({parseTable(kApplicants)}, request), DataError);
}

TEST(SecondFile, GivesWhatThatFileGivesAlone) {
  ThresholdWork work = students();
  work.validation.sample = "students_grade2.csv";
  const Analysis analysis = analyse(loadInputs(work), work.request);
  Request alone = work.request;
  alone.current = analysis.suggestions.at(0).figures.rule;
  const RuleFigures expected = analyseCurrent({*analysis.inputs.validation}, alone).current.figures;
  EXPECT_EQ(analysis.suggestions[0].unseen->figures.selected, expected.selected);
  EXPECT_EQ(analysis.suggestions[0].unseen->figures.share, expected.share);
  EXPECT_THAT(
      [&] {
        analyse({analysis.inputs.table, parseTable(kApplicants)}, work.request);
      },
      testing::ThrowsMessage<DataError>(HasSubstr("second file")));
}

TEST(Changes, ListTheDroppedThenTheAddedWithEveryCellSafely) {
  const Analysis analysis = analyseCurrent({parseTable(kApplicants)}, applicantsRequest());
  std::ostringstream out;
  writeChangesCsv(out, analysis.inputs.table, changedRows(analysis, parseRule("b >= 8")));
  EXPECT_EQ(out.str(),
            "\xEF\xBB\xBF"
            "change,row,name,a,b,group,sex,year,p\r\n"
            "dropped,1,'=ann,9,1,A,F,10,0.1\r\n"
            "dropped,3,cy,7,2,C,,9,0.3\r\n"
            "added,4,di,2,9,B,F,9,0.9\r\n");
}

TEST(Wording, NamesTheColumnWhenTheValueSaysLittle) {
  EXPECT_EQ(focusName({.group = "race", .focus = {"Black", "Hispanic"}}), "Black or Hispanic");
  EXPECT_EQ(focusName({.group = "free_lunch", .focus = {"Yes"}}), "free_lunch = Yes");
}

}  // namespace
}  // namespace greenline
