#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace greenline {

// Says where a path leads once every link is followed, even to a file that does not exist yet.
struct Destination {
  std::filesystem::path path;
  // A name such as /dev/stdout stands for a file that is open already, and so must not be replaced.
  bool alreadyOpen = false;
  std::optional<int> descriptor;  // This is set if the open file belongs to this process.
};

Destination destinationOf(const std::string& path);

}  // namespace greenline
