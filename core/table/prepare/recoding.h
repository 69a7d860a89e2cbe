#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/monitor.h"
#include "core/table/cells/contents.h"

namespace greenline {

// Finds which of one column's recodes, or display names, applies to a value. All of them apply at once, so none acts on
// the result of another.
class RecodeLookup {
 public:
  // Keeps those of `all` that are for the column. Throws UsageError if two of them disagree on one value.
  RecodeLookup(std::span<const Recode> all, std::string_view column);

  const std::vector<Recode>& recodes() const { return recodes_; }
  // Both return a place in recodes(). An entry is matched by its text or by its label.
  std::optional<std::size_t> find(std::string_view value, DecimalMark mark = DecimalMark::Point) const;
  std::optional<std::size_t> find(const Column& column, std::size_t entry, DecimalMark mark) const;

 private:
  std::vector<Recode> recodes_;
  std::map<std::string, std::size_t> placeOfKey_;
  std::map<double, std::size_t> placeOfNumber_;
};

// Gives the file's columns their display names, recodes their values and gives those their display names.
Table withValueSteps(const Table& table, const DataSource& source, const Monitor& monitor = {});
// Gives the values of one column their display names.
Table withValueNames(const Table& table, std::size_t column, const DataSource& source, const Monitor& monitor = {});

}  // namespace greenline
