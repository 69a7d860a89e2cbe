#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/occupation_detail.h"
#include "core/occupations/workforce.h"

namespace greenline {

inline constexpr std::string_view kWagesAddress = "https://www.bls.gov/oes/tables.htm";

// Holds each occupation's pay, from a table of the BLS's Occupational Employment and Wage Statistics. It does not
// change once made, so any thread may read it.
class Wages {
 public:
  // Reads the columns OCC_CODE, A_MEDIAN and TOT_EMP, for one area and one industry. Throws DataError.
  Wages(const Table& table, const Hierarchy& hierarchy, const Workforce& workforce);
  static bool isHeldBy(const Table& table);
  // Returns the source with the marks that the BLS writes in place of a figure.
  static DataSource withItsMarks(DataSource source);

  const std::optional<Pay>& of(int occupation) const { return pay_[occupation]; }
  const std::string& credit() const { return credit_; }

 private:
  std::vector<std::optional<Pay>> pay_;
  std::string credit_;
};

}  // namespace greenline
