#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/monitor.h"
#include "core/rule/tree.h"
#include "core/table/cells/contents.h"

namespace greenline {

// Reads a column as the tests of values see it. It speaks of the column's entries, not of its rows, and is valid while
// its table lives.
class CellValues {
 public:
  CellValues(const Table& table, std::size_t column, const Monitor& monitor);

  const Column& cells() const { return cells_; }
  bool holdsOnlyNumbers() const { return onlyNumbers_; }
  double number(std::size_t entry) const { return numbers_[entry]; }
  // Says whether the entry fails every test but `is missing`. Among words, NA may be a value, as it is among groups.
  bool isBlank(std::size_t entry) const;
  const Categories& categories();

  // Returns 1 for each entry that passes a test of which testsCells() is true.
  std::vector<std::uint8_t> passing(const RuleNode& test);
  // Points out each value that was asked for and that no row has.
  const std::vector<std::string>& unmatched() const { return unmatched_; }
  // Gives those, after what there is to say about the column's values.
  std::vector<std::string> notices() const;

 private:
  void markEqual(const std::vector<std::string>& values, std::vector<std::uint8_t>& marks);
  std::optional<std::string> nearestTo(const std::string& value);
  void pointOutAbsent(const std::vector<std::string>& values);
  void markContaining(const std::string& part, std::vector<std::uint8_t>& marks);

  const Table& table_;
  std::size_t column_;
  const Monitor& monitor_;
  const Column& cells_;
  std::vector<double> numbers_;
  std::vector<std::uint8_t> missing_;
  bool onlyNumbers_ = false;
  std::optional<Categories> categories_;
  std::vector<std::string> unmatched_;
};

// Reads a value of a rule as a number, where it is one. A percent sign is dropped.
std::optional<double> numberOfValue(std::string_view value);

}  // namespace greenline
