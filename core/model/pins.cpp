#include "core/model/pins.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"

namespace greenline {

void exchangePins(std::vector<std::string>& pinned, std::vector<ShelvedPins>& shelved, const std::string& from,
                  const std::string& to) {
  if (sameName(from, to)) return;
  if (!pinned.empty()) shelved.push_back({from, std::exchange(pinned, {})});
  const auto found = std::ranges::find_if(shelved, [&](const ShelvedPins& pins) { return sameName(pins.current, to); });
  if (found == shelved.end()) return;
  pinned = std::move(found->pinned);
  shelved.erase(found);
}

}  // namespace greenline
