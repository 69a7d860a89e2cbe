#pragma once

#include <fmt/format.h>

#include <string_view>

#include "core/base/error.h"

namespace greenline {

[[noreturn]] inline void refuseDamagedWorkbook(std::string_view name, std::string_view detail) {
  throw DataError(
      fmt::format("{} is a damaged workbook: {}. Open it in a spreadsheet and save it again.", name, detail));
}

}  // namespace greenline
