#pragma once

// Compiles a function once more for AVX2; the program picks a version when it starts.
// The thread sanitizer cannot run that choice, which happens before it is set up.
#if defined(__x86_64__) && defined(__linux__) && defined(__GNUC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define GREENLINE_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define GREENLINE_VECTORISED
#endif
