#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/queries/request.h"
#include "core/table/table.h"

namespace greenline {

// Says how the results of each query were labelled. It does not change once made, so any thread may read it.
class LabelledResults {
 public:
  // Of ranked results, only this many count: people seldom look further.
  static constexpr std::size_t kResultsCounted = 50;

  struct Tally {
    std::string query;
    double labelled = 0;
    std::vector<std::optional<double>> withLabel;

    std::optional<double> share(int label) const;
  };

  // Reads one row for each result (query, rank, label), or for each query (query, results and a column for each label).
  // Throws DataError.
  explicit LabelledResults(const Table& table, const std::vector<LabelChange>& changes = {});

  const std::vector<Tally>& tallies() const { return tallies_; }
  // Returns null if the table does not have the query, whatever its case.
  const Tally* find(std::string_view query) const;

  // Lists the labels as they read in a sentence, which label() takes too: "women" for "woman".
  std::vector<std::string> groups() const;
  // Finds a label by name. An empty name means the label for women, or the only label. Throws DataError, listing the
  // labels, if there is none.
  int label(std::string_view name) const;
  // Lists the labels before any change.
  const std::vector<std::string>& labelsInFile() const { return labelsInFile_; }
  // Says whether a notice advises merging labels or leaving some out.
  bool hasDoubtfulLabels() const { return doubtful_; }
  const std::vector<std::string>& notices() const { return notices_; }

 private:
  void readRanked(const Table& table, const std::vector<LabelChange>& changes);
  void readTotals(const Table& table);
  void changeTotals(const std::vector<LabelChange>& changes);
  void adviseOnLabels(bool ranked);
  std::optional<int> findLabel(std::string_view name) const;

  std::string source_;
  std::vector<Tally> tallies_;
  std::map<std::string, std::size_t> tallyOfQuery_;
  std::vector<std::string> labelsInFile_;
  std::vector<std::string> labels_;
  bool doubtful_ = false;
  // This names each column that is not a count, and says why.
  std::vector<std::pair<std::string, std::string>> faults_;
  std::vector<std::string> notices_;
};

}  // namespace greenline
