#pragma once

#include <optional>
#include <vector>

#include "core/request/request.h"
#include "core/table/data_source.h"

namespace greenline {

struct ThresholdWork {
  DataSource data;
  DataSource validation;  // The rules are checked on this second file, unless it is empty.
  Request request;
  std::optional<Rule> alternative;  // The user is trying this rule. If it is unset, the search's best stands in.
  std::vector<Rule> pinned;

  bool operator==(const ThresholdWork&) const = default;
};

}  // namespace greenline
