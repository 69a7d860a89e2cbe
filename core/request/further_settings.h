#pragma once

#include <cstddef>

#include "core/request/request.h"

namespace greenline {

// Counts the settings that differ from their defaults, among those that lie outside the four steps of a question.
struct FurtherSettings {
  std::size_t rows = 0;
  std::size_t goal = 0;
  std::size_t limits = 0;
  std::size_t numbers = 0;
  std::size_t search = 0;

  std::size_t total() const { return rows + goal + limits + numbers + search; }
};

FurtherSettings furtherSettingsOf(const Request& request);

}  // namespace greenline
