#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/base/builtin.h"
#include "core/base/flag_hints.h"
#include "core/model/occupation_wording.h"
#include "core/model/search_pool.h"
#include "core/model/substitute_wording.h"
#include "core/report/parts.h"

namespace greenline {
namespace {

constexpr std::size_t kMostListed = 14;

struct ChosenSubstitutes {
  std::string substitute;
  std::vector<std::string> pinned;
};

// An employer's own figures may be about a handful of people.
bool showsFewWorkers(const Candidate& candidate, int smallest) {
  if (smallest < 2 || !candidate.share || !candidate.size) return false;
  return std::round(*candidate.size * std::min(*candidate.share, 1 - *candidate.share)) < smallest;
}

void withholdSmallShares(Substitutes& answer, int smallest) {
  const auto small = [smallest](const Candidate& candidate) { return showsFewWorkers(candidate, smallest); };
  const auto blank = [&](Candidate& candidate) {
    if (small(candidate)) candidate.share = candidate.diversity = candidate.margin = std::nullopt;
  };
  for (auto* ranked : {&answer.suggestions, &answer.frontier, &answer.listed, &answer.nearest})
    std::erase_if(*ranked, small);
  if (answer.closest && small(*answer.closest)) answer.closest.reset();
  blank(answer.current);
  std::ranges::for_each(answer.candidates, blank);
  std::ranges::for_each(answer.excluded, blank);
}

ReportTable candidateTable(const Substitutes& answer, const ChosenSubstitutes& choice, const std::string& title) {
  ReportTable table{title};
  for (const SubstituteColumn& column : substituteColumns(answer))
    table.columns.push_back({column.heading, column.numeric});
  std::vector<std::string> names;
  const auto add = [&](const Candidate& candidate) {
    if (std::ranges::count(names, candidate.name) > 0) return;
    names.push_back(candidate.name);
    table.rows.push_back(substituteCells(answer, candidate));
    if (std::ranges::count(choice.pinned, candidate.name) > 0) table.rows.back().front() += " (pinned)";
  };
  add(answer.current);
  add(answer.inReview(choice.substitute));
  std::ranges::for_each(answer.comparison(choice.pinned), add);
  std::ranges::for_each(answer.shortlist(kMostListed), add);
  for (const SubstituteColumn& column : substituteColumns(answer)) {
    if (column.numeric || column.heading == "Caution") table.note += column.heading + ": " + column.explanation + " ";
  }
  return table;
}

// A workspace's own built-in table has an empty source, and appears among the credits.
void addTableFacts(ReportTable& facts, const std::string& role, const DataSource& source, const Substitutes& answer) {
  if (source.empty()) return;
  addSourceFacts(facts, role, source,
                 source.path.empty() ? hashOfBytes(builtinFile(source.sample)) : answer.hashes.at(source.path));
}

void addSearchPool(Report& report, const Substitutes& answer, const ChosenSubstitutes& choice) {
  const SearchPool pool = searchPoolOf(answer, choice.pinned);
  report.heading("The search");
  report.say(searchPoolSentence(answer, pool) + " " + bestAdditionsSentence(pool));
  report.say("Search string: " + pool.booleanSearch());
  std::vector<std::string> described = choice.pinned;
  described.push_back(answer.inReview(choice.substitute).name);
  for (const Candidate& candidate : answer.comparison(described)) {
    const std::vector<std::string> sentences = differenceSentences(answer, candidate);
    if (!sentences.empty()) report.say(fmt::format("{}: {}", candidate.name, fmt::join(sentences, " ")));
  }
}

void addSubstitutes(Report& report, const std::string& title, const Substitutes& answer,
                    const ChosenSubstitutes& choice, ReportTable facts) {
  report.say(headlineSentence(answer, choice.substitute), Tone::Lead);
  report.say(outcomeSentence(answer));
  report.add(candidateTable(answer, choice, title));
  report.add(SubstituteFigure{answer});
  if (answer.kind == CandidateKind::Occupation) addSearchPool(report, answer, choice);
  for (const std::string& credit : answer.credits) facts.rows.push_back({"Source", credit});
  if (!facts.rows.empty()) {
    report.heading("The data");
    report.add(std::move(facts));
  }
  for (const std::string& notice : answer.notices) report.say(withoutFlagHints(notice), Tone::Note);
}

}  // namespace

bool addOccupationPart(Report& report, const OccupationWork& work, Substitutes answer, int smallest) {
  ReportTable facts = factsTable("Occupation data");
  addTableFacts(facts, "Hierarchy", work.hierarchy, answer);
  addTableFacts(facts, "Workforce", work.workforce, answer);
  addTableFacts(facts, "Job titles", work.titles, answer);
  addTableFacts(facts, "O*NET", work.onet, answer);
  addTableFacts(facts, "Wages", work.wages, answer);
  report.heading("Occupations", 1);
  const auto small = [smallest](const Candidate& candidate) { return showsFewWorkers(candidate, smallest); };
  const bool withholds = !work.workforce.empty() && (std::ranges::any_of(answer.candidates, small) ||
                                                     std::ranges::any_of(answer.comparison(work.pinned), small) ||
                                                     small(answer.inReview(work.substitute)));
  if (withholds) {
    withholdSmallShares(answer, smallest);
    report.say(fmt::format("Occupations with fewer than {} workers in the focus group, or outside it, have their share "
                           "withheld and are not ranked here.",
                           smallest),
               Tone::Warning);
  }
  addSubstitutes(report, "Substitute occupations", answer, {work.substitute, work.pinned}, std::move(facts));
  return withholds;
}

void addQueryPart(Report& report, const QueryWork& work, const Substitutes& answer) {
  ReportTable facts = factsTable("Query data");
  const auto describe = [&](const std::string& role, const std::string& typed, const DataSource& source) {
    if (typed.empty()) return addTableFacts(facts, role, source, answer);
    facts.rows.push_back({role, "Typed into the project"});
  };
  describe("Results", work.typedResults, work.results);
  describe("Related searches", work.typedRelated, work.related);
  report.heading("Search queries", 1);
  addSubstitutes(report, "Substitute queries", answer, {work.substitute, work.pinned}, std::move(facts));
}

}  // namespace greenline
