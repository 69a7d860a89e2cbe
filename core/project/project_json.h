#pragma once

#include <string>
#include <string_view>

#include "core/base/hashes.h"
#include "core/project/project.h"

namespace greenline {

inline constexpr int kProjectVersion = 6;

struct SavedProject {
  Project project;
  Hashes hashes;

  bool operator==(const SavedProject&) const = default;
};

// Throws DataError for text that is not UTF-8.
std::string formatProject(const SavedProject& saved);

// Throws DataError, calling the file `name`, unless this version can read all of it.
SavedProject parseProject(std::string_view text, const std::string& name);

}  // namespace greenline
