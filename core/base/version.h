#pragma once

#include <string_view>

namespace greenline {

std::string_view version();

}  // namespace greenline
