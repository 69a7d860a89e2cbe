#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace greenline {

// Paths are held as UTF-8, which is not what std::filesystem takes a std::string to be on Windows.
std::filesystem::path pathOf(std::string_view utf8);
std::string textOf(const std::filesystem::path& path);

bool isSameFile(const std::string& first, const std::string& second);

}  // namespace greenline
