#pragma once

namespace greenline {

// Both ends are included.
struct Range {
  double low = 0;
  double high = 0;

  bool contains(double value) const { return low <= value && value <= high; }
  bool operator==(const Range&) const = default;
};

}  // namespace greenline
