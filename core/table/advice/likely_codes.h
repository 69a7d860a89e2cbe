#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/table/cells/contents.h"

namespace greenline {

struct LikelyCode {
  double value = 0;
  std::size_t rows = 0;
  std::string label;
};

// Lists the numbers that look like codes for missing, lowest first. `values` are those of the column's entries.
std::vector<LikelyCode> likelyCodesOf(const Column& column, std::span<const double> values);

std::optional<std::string> likelyCodesNotice(const std::string& columnName, std::span<const LikelyCode> codes);

}  // namespace greenline
