#pragma once

#include <fmt/format.h>

#include <string>

namespace greenline {

// Gives a table in which everyone has an ID of their own, from p0 on.
inline std::string tableWithIds(int rows) {
  std::string text = "id,sex,score\n";
  for (int row = 0; row < rows; ++row)
    text += fmt::format("p{},{},{}\n", row, row % 3 == 0 ? "F" : "M", row * 37 % 101);
  return text;
}

}  // namespace greenline
