#pragma once

namespace greenline {

// Hints to the processor that this memory will be read soon.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace greenline
