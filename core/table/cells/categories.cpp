#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/uniset.h>

#include <algorithm>
#include <new>
#include <unordered_map>

#include "core/base/flag_hints.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"
#include "core/table/cells/column_values.h"
#include "core/table/cells/contents.h"
#include "core/table/prepare/summary.h"

namespace greenline {
namespace {

// Unicode has a wide twin of each ASCII character. Its other compatibility forms, such as ² for 2, stay apart.
std::string inOneForm(std::string_view name) {
  constexpr char kFirstByteOfWide = '\xEF';
  if (name.find(kFirstByteOfWide) == std::string_view::npos) return folded(name);
  static const icu::UnicodeSet wide(u'！', u'～');
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* compatible = icu::Normalizer2::getNFKCInstance(status);
  if (status > U_ZERO_ERROR) throw std::bad_alloc();
  std::string narrow;
  icu::StringByteSink sink(&narrow);
  icu::FilteredNormalizer2(*compatible, wide).normalizeUTF8(0, name, sink, nullptr, status);
  return folded(narrow);
}

std::string_view nameOfEntry(const Column& column, std::size_t entry) {
  const std::string_view label = column.labelOf(column.entries[entry]);
  return trimmed(label).empty() ? column.entries[entry] : label;
}

// Gives each merged category its most common spelling, and reports the merges.
void settleSpellings(const std::string& columnName, const Column& column, const std::vector<bool>& merged,
                     Categories& categories) {
  constexpr std::size_t kMostReported = 10;
  std::map<int, std::map<std::string_view, std::size_t>> spellings;
  const std::vector<std::size_t> counts = column.rowsPerEntry();
  for (std::size_t entry = 0; entry < counts.size(); ++entry) {
    const int category = categories.categoryOfEntry[entry];
    if (category != Categories::kBlank && merged[category])
      spellings[category][nameOfEntry(column, entry)] += counts[entry];
  }
  for (const auto& [category, rows] : spellings) {
    const auto fewer = [](const auto& a, const auto& b) { return a.second < b.second; };
    categories.names[category] = trimmed(std::max_element(rows.begin(), rows.end(), fewer)->first);
    if (categories.notices.size() == kMostReported) continue;
    std::vector<std::string> others;
    for (const auto& spelling : rows) {
      if (spelling.first != categories.names[category]) others.emplace_back(spelling.first);
    }
    categories.notices.push_back(fmt::format("In column \"{}\", {} {} merged with \"{}\".", columnName,
                                             quotedList(others, 5), others.size() == 1 ? "was" : "were",
                                             categories.names[category]));
  }
  if (spellings.size() > kMostReported) {
    categories.notices.push_back(fmt::format("In column \"{}\", {} more values had their spellings merged.", columnName,
                                             spellings.size() - kMostReported));
  }
}

// "Non-Hispanic" and "Non Hispanic." are probably one group, but merging them would be a guess.
void pointOutLookAlikes(const std::string& columnName, Categories& categories) {
  if (categories.names.size() > kMostListedCategories) return;
  std::unordered_map<std::string, std::string_view> nameOfLetters;
  for (const std::string& name : categories.names) {
    std::string letters = inOneForm(name);
    if (letters.find_first_of("0123456789") != std::string::npos) continue;
    std::erase_if(letters, [](char c) { return std::string_view(" \t\r\n.,_'*-").find(c) != std::string_view::npos; });
    const auto [earlier, isNew] = nameOfLetters.try_emplace(letters, name);
    if (isNew || letters.size() < 3) continue;
    categories.notices.push_back(fmt::format(
        "In column \"{}\", {} and {} look alike but are kept apart. If they are one, recode one as the other ({}).",
        columnName, quotedCell(earlier->second), quotedCell(name), recodeFlag(columnName, name, earlier->second)));
  }
}

}  // namespace

// This works on the text, because a double would run long codes together.
std::string categoryKey(std::string_view name) {
  constexpr std::string_view kDigits = "0123456789";
  std::string key = inOneForm(name);
  const std::size_t start = key.starts_with('-') ? 1 : 0;
  const std::size_t mark = std::min(key.find_first_not_of(kDigits, start), key.size());
  if (mark == start) return key;
  if (mark < key.size()) {
    const bool thousands = key[mark] == ',' && key.size() - mark == 4;
    if ((key[mark] != '.' && key[mark] != ',') || thousands) return key;
    if (key.find_first_not_of(kDigits, mark + 1) != std::string::npos) return key;
    key[mark] = '.';
    key.resize(key.find_last_not_of('0') + 1);
    if (key.ends_with('.')) key.pop_back();
  }
  key.erase(start, std::min(key.find_first_not_of('0', start), mark - 1) - start);
  return key;
}

std::optional<int> Categories::find(std::string_view name) const {
  const std::string wanted = categoryKey(name);
  for (const auto* list : {&names, &codes}) {
    const auto found =
        std::find_if(list->begin(), list->end(), [&](const auto& it) { return categoryKey(it) == wanted; });
    if (found != list->end()) return static_cast<int>(found - list->begin());
  }
  return std::nullopt;
}

Categories readCategories(const Table& table, std::size_t column, const Monitor& monitor) {
  const Column& cells = *table.contents().columns[column];
  const std::string& columnName = table.columnNames()[column];
  Categories result{cells.entryOfRow, std::vector<int>(cells.entries.size(), Categories::kBlank)};
  std::unordered_map<std::string, int> categoryOfKey;
  std::vector<std::string_view> firstSpellings;
  std::vector<bool> merged;
  for (std::size_t entry = 1; entry < cells.entries.size(); ++entry) {
    monitor.throwIfCancelled();
    const std::string_view spelling = nameOfEntry(cells, entry);
    if (trimmed(spelling).empty()) continue;
    const auto [place, isNew] = categoryOfKey.try_emplace(categoryKey(spelling), static_cast<int>(merged.size()));
    result.categoryOfEntry[entry] = place->second;
    if (isNew) {
      result.names.emplace_back(trimmed(spelling));
      if (!cells.labelOfCode.empty()) result.codes.emplace_back(cells.entries[entry]);
      firstSpellings.push_back(spelling);
      merged.push_back(false);
    } else if (spelling != firstSpellings[place->second]) {
      merged[place->second] = true;
    }
  }
  if (std::find(merged.begin(), merged.end(), true) != merged.end()) {
    settleSpellings(columnName, cells, merged, result);
  }
  pointOutLookAlikes(columnName, result);
  for (const std::string& category : result.names) {
    if (!isUsualMissingCode(category)) continue;
    result.notices.push_back(fmt::format(
        "In column \"{}\", \"{}\" is kept as a category of its own: only a blank cell counts as unknown. If "
        "it is unknown, recode it as missing ({}).",
        columnName, category, recodeFlag(columnName, category, "")));
  }
  return result;
}

}  // namespace greenline
