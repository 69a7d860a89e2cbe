#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace greenline {

// Stores a list of texts end to end.
class TextPool {
 public:
  std::size_t size() const { return bounds_.size() - 1; }
  std::string_view operator[](std::size_t index) const {
    return {bytes_.data() + bounds_[index], bounds_[index + 1] - bounds_[index]};
  }

  // Returns the new text's index.
  std::uint32_t add(std::string_view text) {
    bytes_.append(text);
    bounds_.push_back(bytes_.size());
    return static_cast<std::uint32_t>(size() - 1);
  }
  void truncate(std::size_t count) {
    bounds_.resize(count + 1);
    bytes_.resize(bounds_.back());
  }

 private:
  std::string bytes_;
  std::vector<std::size_t> bounds_{0};
};

}  // namespace greenline
