#pragma once

#include "core/search/tally.h"

namespace greenline {

// The base parts of a tally split the selected by whether they are selected today, and by whether they are in focus.
enum SelectionPart : std::size_t { KeptFocus, KeptOther, AddedFocus, AddedOther };
static_assert(AddedOther + 1 == kBaseParts);

inline double keptOf(Tally tally) {
  return tally[KeptFocus] + tally[KeptOther];
}
inline double addedOf(Tally tally) {
  return tally[AddedFocus] + tally[AddedOther];
}
inline double focusOf(Tally tally) {
  return tally[KeptFocus] + tally[AddedFocus];
}
inline double otherOf(Tally tally) {
  return tally[KeptOther] + tally[AddedOther];
}

}  // namespace greenline
