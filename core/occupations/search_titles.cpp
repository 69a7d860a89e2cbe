#include "core/occupations/search_titles.h"

#include <algorithm>

#include "core/table/load.h"

namespace greenline {
namespace {

// Search engines refuse long strings.
constexpr std::size_t kMostSearchTitles = 6;

std::vector<std::vector<std::string>> builtinTitlesOfEntries(const Hierarchy& hierarchy) {
  std::vector<std::vector<std::string>> ofEntry(hierarchy.size());
  const Table table = loadTable({.sample = "search_titles.csv"});
  const std::size_t codes = table.column("soc_code");
  const std::size_t titles = table.column("title");
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    if (const auto entry = hierarchy.find(table.cell(row, codes)))
      ofEntry[*entry].emplace_back(table.cell(row, titles));
  }
  return ofEntry;
}

std::string withoutQualifiers(const std::string& name) {
  return name.substr(0, std::min(name.find(", except"), name.find(", all other")));
}

}  // namespace

std::vector<std::vector<std::string>> searchTitlesOf(const OccupationWork& work, const Hierarchy& hierarchy,
                                                     const Workforce& workforce) {
  // In another hierarchy the same code may mean another job.
  const auto ofEntry = work.hierarchy.empty() ? builtinTitlesOfEntries(hierarchy)
                                              : std::vector<std::vector<std::string>>(hierarchy.size());
  std::vector<std::vector<std::string>> ofOccupation;
  for (const Occupation& occupation : workforce.occupations()) {
    std::vector<std::string>& titles = ofOccupation.emplace_back();
    if (!work.workforce.empty()) titles.push_back(withoutQualifiers(occupation.name));
    // Every job of the row gets its commonest title in before any gets its second.
    for (std::size_t rank = 0; rank < kMostSearchTitles; ++rank) {
      for (const int leaf : occupation.leaves) {
        if (rank < ofEntry[leaf].size() && titles.size() < kMostSearchTitles) titles.push_back(ofEntry[leaf][rank]);
      }
    }
    if (titles.empty()) titles.push_back(withoutQualifiers(occupation.name));
  }
  return ofOccupation;
}

}  // namespace greenline
