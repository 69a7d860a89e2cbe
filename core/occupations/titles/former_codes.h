#pragma once

#include <optional>
#include <string_view>

namespace greenline {

// Returns the code of the 2010 SOC that held the jobs of a code that is new in the 2018 SOC. There is none where they
// were gathered from several unlike occupations, as project managers were.
std::optional<std::string_view> socCodeOf2010(std::string_view codeOf2018);

}  // namespace greenline
