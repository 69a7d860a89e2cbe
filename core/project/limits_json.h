#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/request/request.h"

namespace greenline {

// Gives every limit under the name, and in the form, that a project file uses.
nlohmann::ordered_json limitsJson(Limits limits);

}  // namespace greenline
