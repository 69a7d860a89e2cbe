#pragma once

#include <cstddef>
#include <string>

#include "core/base/error.h"

namespace greenline {

// Marks the bytes of a rule's text that an error is about.
struct TextPlace {
  std::size_t start = 0;
  std::size_t length = 0;
};

template <typename Kind>
class PlacedError : public Kind, public TextPlace {
 public:
  PlacedError(const std::string& message, TextPlace place) : Kind(message), TextPlace(place) {}
};

using RuleError = PlacedError<UsageError>;
// The text is a rule, but not one for this table.
using RuleDataError = PlacedError<DataError>;

}  // namespace greenline
