#include "core/queries/substitutes.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/queries/labels.h"
#include "core/queries/query_sheets.h"
#include "core/statistics/intervals.h"
#include "core/table/load.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

constexpr std::string_view kExampleQuery = "doctor";
constexpr double kFewResults = 30;
constexpr double kConfidenceOfShare = 0.95;

Table tableOf(const std::string& typed, const DataSource& source, const char* builtin, Hashes& hashes,
              const Monitor& monitor) {
  return typed.empty() ? loadReferenceTable(source, builtin, hashes, monitor) : typedTable(typed);
}

LabelledResults resultsOf(const QueryWork& work, Hashes& hashes, const Monitor& monitor) {
  const Table table = tableOf(work.typedResults, work.results, "image_search_2013.csv", hashes, monitor);
  return readSheet(table, resultsSheet(), [&] { return LabelledResults(table, work.labelChanges); });
}

RelatedSearches relatedOf(const QueryWork& work, Hashes& hashes, const Monitor& monitor) {
  const std::string& path = work.related.path;
  std::optional<Table> table;
  if (std::error_code ignored; work.typedRelated.empty() && std::filesystem::is_regular_file(pathOf(path), ignored)) {
    std::optional<std::string> json;
    const auto read = [&] {
      json = jsonInFile(path);
      if (!json) table = loadRelatedTable(work.related, monitor);
    };
    hashes[path] = hashWhileReading(path, read, monitor);
    if (json) return relatedFromJson(*json, fileNameOf(work.related));
  }
  if (!table) table = tableOf(work.typedRelated, work.related, "related_searches.csv", hashes, monitor);
  if (table->columnNames().size() == 1) return relatedFromTable(*table);
  return readSheet(*table, relatedSheet(), [&] { return relatedFromTable(*table); });
}

std::string creditFor(const char* what, const std::string& typed, const DataSource& source, const char* builtin) {
  return fmt::format("{}: {}.", what, !typed.empty() ? "typed in" : source.empty() ? builtin : fileNameOf(source));
}

Candidate candidateFor(const LabelledResults& results, const std::string& query, int label) {
  Candidate candidate;
  candidate.name = query;
  candidate.size = 0;
  if (const LabelledResults::Tally* tally = results.find(query)) {
    candidate.name = tally->query;
    candidate.share = tally->share(label);
    candidate.size = tally->labelled;
    candidate.noisy = candidate.share && tally->labelled < kFewResults;
    if (candidate.share) candidate.interval = ordinaryInterval(*candidate.share, tally->labelled, kConfidenceOfShare);
  }
  return candidate;
}

std::vector<Candidate> otherQueries(const LabelledResults& results, const Substitutes& answer, int label) {
  std::vector<Candidate> others;
  for (const LabelledResults::Tally& tally : results.tallies()) {
    Candidate other = candidateFor(results, tally.query, label);
    if (!other.share || other.name == answer.current.name) continue;
    other.diversity = answer.goal.diversity(*other.share);
    others.push_back(std::move(other));
  }
  std::ranges::stable_sort(others, std::greater(), &Candidate::diversity);
  return others;
}

void requireKnown(const QueryData& data, const std::string& query) {
  if (data.has(query)) return;
  const std::vector<std::string> known = data.queries();
  const auto nearest = nearestName(query, known);
  throw DataError(
      fmt::format("There are no results and no related searches for \"{}\". {}", query,
                  nearest ? "Did you mean \"" + *nearest + "\"?" : "There are for " + quotedList(known) + "."));
}

}  // namespace

QueryData::QueryData(const QueryWork& work, const Monitor& monitor)
    : results(resultsOf(work, hashes, monitor)),
      related(relatedOf(work, hashes, monitor)),
      credits{creditFor("Results", work.typedResults, work.results,
                        "Google Images, July 2013, labelled for perceived gender by the crowd workers of Kay, Matuszek "
                        "and Munson (CHI 2015, CC BY 4.0)"),
              creditFor("Related searches", work.typedRelated, work.related,
                        "a model-labelled sample, not a search engine's")} {
  if (!work.labelChanges.empty()) credits.push_back(labelChangesSentence(work.labelChanges));
}

std::vector<std::string> QueryData::queries() const {
  std::map<std::string, std::string> byKey;
  for (const LabelledResults::Tally& tally : results.tallies()) byKey.emplace(nameKey(tally.query), tally.query);
  for (const RelatedList& list : related.lists) byKey.emplace(nameKey(list.query), list.query);
  std::vector<std::string> names;
  for (const auto& [key, name] : byKey) {
    if (!key.empty()) names.push_back(name);
  }
  return names;
}

std::vector<std::string> QueryData::queriesLike(std::string_view text) const {
  const std::vector<std::string> all = queries();
  std::vector<std::string> like;
  std::ranges::copy_if(all, std::back_inserter(like), [part = nameKey(text)](const auto& query) {
    return nameKey(query).find(part) != std::string::npos;
  });
  if (!like.empty()) return like;
  if (const auto nearest = nearestName(text, all)) like.push_back(*nearest);
  return like;
}

bool QueryData::has(std::string_view query) const {
  return results.find(query) || related.find(query);
}

std::string QueryData::example() const {
  if (results.find(kExampleQuery) && related.find(kExampleQuery)) return std::string(kExampleQuery);
  for (const RelatedList& list : related.lists) {
    if (results.find(list.query)) return list.query;
  }
  const bool named = related.lists.size() == 1 && !related.lists.front().query.empty();
  return named ? related.lists.front().query : results.tallies().front().query;
}

DataSource QueryWork::*roleAmongQueryTables(const DataSource& source, const Monitor& monitor) {
  if (jsonInFile(source.path)) return &QueryWork::related;
  const Table table = loadRelatedTable(source, monitor);
  if (findColumnCalled(table, {"related_query"})) return &QueryWork::related;
  if (table.columnNames().size() > 1) return &QueryWork::results;
  // Results in a .txt file with commas look like a plain list at first.
  const bool startsAsResults = table.rowCount() > 0 && headingKey(table.cell(0, 0)).starts_with("query");
  return startsAsResults ? &QueryWork::results : &QueryWork::related;
}

Table typedTable(std::string_view text) {
  ReadOptions options;
  options.separator = ',';
  options.headerLine = 1;
  return parseTable(text, "The typed table", options);
}

Substitutes substituteQueries(const QueryData& data, const QueryRequest& request) {
  const Goal goal(request.goal, kDefaultQueryTarget);
  const int label = data.results.label(request.focus);
  const std::string query = request.query.empty() ? data.example() : std::string(trimmed(request.query));
  requireKnown(data, query);
  Candidate current = candidateFor(data.results, query, label);
  current.similarity = 1;

  static const RelatedList kNoList;
  const RelatedList* found = data.related.find(query);
  const RelatedList& list = found ? *found : kNoList;
  const int length = static_cast<int>(list.entries.size());
  // A repeat, or the query itself, still takes up a place in the list.
  std::set<std::string> seen{nameKey(query)};
  std::vector<Candidate> others;
  for (int position = 1; position <= length; ++position) {
    if (!seen.insert(nameKey(list.entries[position - 1])).second) continue;
    Candidate& other = others.emplace_back(candidateFor(data.results, list.entries[position - 1], label));
    other.distance = position;
    other.similarity = 1 - static_cast<double>(position) / length;
  }

  Substitutes answer;
  static_cast<Ranking&>(answer) = rankCandidates(std::move(current), std::move(others), goal);
  answer.kind = CandidateKind::Query;
  answer.focus = data.results.groups()[label];
  answer.longestDistance = length;
  answer.listed.assign(answer.candidates.begin() + 1, answer.candidates.end());
  std::ranges::stable_partition(answer.listed, [](const Candidate& other) { return other.share.has_value(); });
  if (answer.listed.empty() || !answer.listed.front().share)
    answer.unranked = otherQueries(data.results, answer, label);
  answer.credits = data.credits;
  answer.hashes = data.hashes;
  answer.notices = data.results.notices();
  std::ranges::copy(data.related.notices, std::back_inserter(answer.notices));
  if (!list.notice.empty()) answer.notices.push_back(list.notice);
  return answer;
}

Substitutes substituteQueries(const QueryWork& work, const Monitor& monitor) {
  return substituteQueries(QueryData(work, monitor), work.request);
}

}  // namespace greenline
