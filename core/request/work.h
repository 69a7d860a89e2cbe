#pragma once

#include <optional>
#include <vector>

#include "core/request/request.h"
#include "core/table/data_source.h"

namespace greenline {

struct ThresholdWork {
  DataSource data;
  DataSource validation;  // A second file to check the rules on; may be empty.
  Request request;
  std::optional<Rule> alternative;  // The one being tried. Unset: the best that the search finds.
  std::vector<Rule> pinned;

  bool operator==(const ThresholdWork&) const = default;
};

}  // namespace greenline
