#include <csignal>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/commands/command_line.h"

int main(int argc, char** argv) {
#ifdef __GLIBC__
  // Otherwise each thread's heap holds on to the columns and row lists that it has freed.
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
  // A limit on file sizes then gives an error like any full disk, and the draft is removed.
  std::signal(SIGXFSZ, SIG_IGN);
  return greenline::runCommandLine({argv + 1, argv + argc}, {std::cout, std::cerr, "/dev/stdout"});
}
