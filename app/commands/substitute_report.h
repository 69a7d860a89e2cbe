#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/command.h"
#include "core/model/ranking.h"

namespace greenline {

// Prints the notices and the answer, as text or JSON, and writes the chart if there is one.
void reportSubstitutes(Substitutes answer, const std::optional<OutputFile>& chart, const Arguments& arguments,
                       const Console& console, const std::vector<std::string>& searchedWith = {});

}  // namespace greenline
