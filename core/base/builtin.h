#pragma once

#include <string_view>

namespace greenline {

// Returns the bytes of a file in resources/data, which is compiled into the program.
std::string_view builtinFile(std::string_view name);

}  // namespace greenline
