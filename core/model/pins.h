#pragma once

#include <string>
#include <vector>

namespace greenline {

// Holds the pins of an occupation or a query while another is the current one.
struct ShelvedPins {
  std::string current;
  std::vector<std::string> pinned;

  bool operator==(const ShelvedPins&) const = default;
};

// Shelves `pinned` under the name `from`, and takes out in its place whatever was shelved under `to`.
void exchangePins(std::vector<std::string>& pinned, std::vector<ShelvedPins>& shelved, const std::string& from,
                  const std::string& to);

}  // namespace greenline
