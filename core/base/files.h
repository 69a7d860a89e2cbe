#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace greenline {

// Paths are held as UTF-8, which is not what std::filesystem takes a std::string to be on Windows.
std::filesystem::path pathOf(std::string_view utf8);
std::string textOf(const std::filesystem::path& path);

bool isSameFile(const std::string& first, const std::string& second);

// Writes beside `path` and then renames, so that a crash, a full disk or an exception leaves the old file whole.
// Throws DataError.
void writeAtomically(const std::string& path, const std::function<void(std::ostream&)>& write);

}  // namespace greenline
