#include "core/queries/results.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/flag_hints.h"
#include "core/base/text.h"
#include "core/queries/labels.h"
#include "core/queries/ordered_rows.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

// With more labels than this, one may be a slip or stand for "unknown".
constexpr std::size_t kLabelsExpected = 2;

// A row is labelled "woman" where a column of counts is headed "women".
std::vector<std::string> spellingsOf(std::string_view label) {
  const std::string name = folded(label);
  if (name.empty()) return {"women", "woman", "female"};
  if (name == "women" || name == "woman") return {name, "women", "woman"};
  if (name == "men" || name == "man") return {name, "men", "man"};
  return {name};
}

}  // namespace

std::optional<double> LabelledResults::Tally::share(int label) const {
  return labelled > 0 && withLabel[label] ? std::optional(*withLabel[label] / labelled) : std::nullopt;
}

LabelledResults::LabelledResults(const Table& table, const std::vector<LabelChange>& changes)
    : source_(table.name()), notices_(table.notices()) {
  const bool ranked = table.findColumn("label").has_value();
  if (ranked) {
    readRanked(table, changes);
  } else if (table.findColumn("results")) {
    readTotals(table);
    if (!changes.empty()) changeTotals(changes);
  } else {
    throw DataError(fmt::format(
        "{} needs the columns query, rank and label (a row for each result), or query, results and a count such as "
        "women (a row for each query). Its columns are {}.",
        source_, quotedList(table.columnNames())));
  }
  if (tallies_.empty() || labels_.empty()) {
    throw DataError(source_ + " has no labelled results. Give each result a label, or add a count such as women.");
  }
  if (changes.empty()) adviseOnLabels(ranked);
  for (const LabelChange& change : changes) {
    if (std::ranges::count(labelsInFile_, labelKey(change.from), labelKey) > 0) continue;
    notices_.push_back(fmt::format("{} has no label \"{}\" to merge or leave out. Its labels are {}.", source_,
                                   change.from, quotedList(labelsInFile_)));
  }
}

void LabelledResults::adviseOnLabels(bool ranked) {
  const std::vector<LabelChange> proposals = proposeLabelChanges(labels_);
  doubtful_ = !proposals.empty() || (ranked && labels_.size() > kLabelsExpected);
  if (!doubtful_) return;
  notices_.push_back(
      fmt::format("{} has the labels {}. Each counts as a labelled result, so it lowers the others' shares. Merge any "
                  "that mean the same (--merge-label), and leave out any that show no person (--leave-out).",
                  source_, quotedList(labels_)));
}

void LabelledResults::readRanked(const Table& table, const std::vector<LabelChange>& changes) {
  const Categories labels = table.categories(table.column("label"));
  // The other notices advise on recoding, where labels have their own remedy.
  std::ranges::copy_if(labels.notices, std::back_inserter(notices_), [&](const std::string& notice) {
    return changes.empty() && withoutFlagHints(notice) == notice;
  });
  const MergedLabels unchanged = mergeLabels(labels.names, {});
  labelsInFile_ = unchanged.names;
  for (std::size_t label = 0; label < labels.names.size(); ++label) {
    const std::string& name = labelsInFile_[*unchanged.placeOfLabel[label]];
    if (name == labels.names[label]) continue;
    notices_.push_back(fmt::format("{}: \"{}\" and \"{}\" count as one label.", source_, name, labels.names[label]));
  }
  const MergedLabels merged = mergeLabels(labels.names, changes);
  labels_ = merged.names;
  for (const OrderedRows& results : rowsByQuery(table, columnCalled(table, {"rank", "position"}), notices_)) {
    std::vector<double> counts(labels_.size());
    std::size_t labelled = 0;
    for (const std::size_t row : results.rows) {
      const auto label = labels[row] == Categories::kBlank ? std::nullopt : merged.placeOfLabel[labels[row]];
      if (!label) continue;
      ++counts[*label];
      if (++labelled == kResultsCounted) break;
    }
    tallyOfQuery_.emplace(nameKey(results.query), tallies_.size());
    tallies_.push_back({results.query, static_cast<double>(labelled), {counts.begin(), counts.end()}});
  }
}

void LabelledResults::readTotals(const Table& table) {
  const std::size_t queries = table.column("query");
  const std::size_t totals = table.column("results");
  const FigureColumn labelled = readFigures(table, totals, notices_);
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    const std::string query = queryOfRow(table, row, queries);
    if (const auto [first, isNew] = tallyOfQuery_.emplace(nameKey(query), row); !isNew) {
      throw DataError(fmt::format("{}: \"{}\" is repeated (first at {}). Keep one row of totals for each query.",
                                  table.placeOf(row), query, table.placeOf(first->second)));
    }
    tallies_.push_back({query, labelled[row].value_or(0), {}});
  }

  // Other columns may hold notes or dates, so one that cannot be a count is an error only when it is asked for.
  for (std::size_t column = 0; column < table.columnNames().size(); ++column) {
    if (column == queries || column == totals) continue;
    const std::string& name = table.columnNames()[column];
    try {
      const FigureColumn counts = readFigures(table, column, notices_);
      for (std::size_t row = 0; row < counts.size(); ++row) {
        if (!labelled[row] || counts[row] <= labelled[row]) continue;
        throw DataError(fmt::format("{}: {} is {}, which is more than the results. Give a count, not a percentage.",
                                    table.placeOf(row), name, table.cell(row, column)));
      }
      labels_.push_back(name);
      for (std::size_t row = 0; row < counts.size(); ++row) tallies_[row].withLabel.push_back(counts[row]);
    } catch (const DataError& fault) {
      faults_.emplace_back(name, fault.what());
    }
  }
  if (labels_.empty() && !faults_.empty()) throw DataError(faults_.front().second);
  labelsInFile_ = labels_;
}

void LabelledResults::changeTotals(const std::vector<LabelChange>& changes) {
  const MergedLabels merged = mergeLabels(labelsInFile_, changes);
  labels_ = merged.names;
  for (Tally& tally : tallies_) {
    std::vector<std::optional<double>> counts(labels_.size());
    const double before = tally.labelled;
    for (std::size_t label = 0; label < tally.withLabel.size(); ++label) {
      const std::optional<double> count = tally.withLabel[label];
      const std::optional<int> place = merged.placeOfLabel[label];
      if (count && place) counts[*place] = counts[*place].value_or(0) + *count;
      if (count && !place && before > 0) tally.labelled -= *count;
    }
    if (before > 0 &&
        (tally.labelled < 0 || std::ranges::any_of(counts, [&](auto it) { return it > tally.labelled; }))) {
      throw DataError(
          fmt::format("{}: with the labels changed, the counts for \"{}\" are more than its results. Merge "
                      "or leave out only counts that are separate parts of the results.",
                      source_, tally.query));
    }
    tally.withLabel = std::move(counts);
  }
}

const LabelledResults::Tally* LabelledResults::find(std::string_view query) const {
  const auto found = tallyOfQuery_.find(nameKey(query));
  return found == tallyOfQuery_.end() ? nullptr : &tallies_[found->second];
}

std::vector<std::string> LabelledResults::groups() const {
  std::vector<std::string> groups = labels_;
  for (int label = 0; label < std::ssize(groups); ++label) {
    for (const char* plural : {"women", "men"}) {
      if (findLabel(plural) == label) groups[label] = plural;
    }
  }
  return groups;
}

std::optional<int> LabelledResults::findLabel(std::string_view name) const {
  for (const std::string& wanted : spellingsOf(name)) {
    const auto found = std::ranges::find(labels_, wanted, folded);
    if (found != labels_.end()) return static_cast<int>(found - labels_.begin());
  }
  return std::nullopt;
}

int LabelledResults::label(std::string_view name) const {
  if (const auto found = findLabel(name)) return *found;
  const std::vector<std::string> spellings = spellingsOf(name);
  for (const auto& [column, fault] : faults_) {
    if (std::ranges::count(spellings, folded(column)) > 0) throw DataError(fault);
  }
  if (name.empty() && labels_.size() == 1) return 0;
  throw DataError(fmt::format("{} has no label \"{}\". Choose as the focus one of {}.", source_,
                              name.empty() ? "women" : name, quotedList(labels_)));
}

}  // namespace greenline
