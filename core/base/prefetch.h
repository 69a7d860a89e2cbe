#pragma once

namespace greenline {

// Asks for memory that will be read soon. Only a hint.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace greenline
