#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/base/text.h"

namespace greenline {

template <typename Measure>
const Measure& measureNamed(std::span<const Measure* const> measures, std::string_view name, std::string_view kind) {
  std::vector<std::string> names;
  for (const Measure* measure : measures) {
    if (measure->name() == name) return *measure;
    names.emplace_back(measure->name());
  }
  throw UsageError("There is no " + std::string(kind) + " measure called \"" + std::string(name) +
                   "\". Choose one of " + quotedList(names) + ".");
}

}  // namespace greenline
