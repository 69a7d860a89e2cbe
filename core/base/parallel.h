#pragma once

#include <functional>

namespace greenline {

// Returns `wanted`, or the number of cores if that is 0.
int threadCount(int wanted = 0);

// Runs work(0) to work(threads - 1) at once and waits. Rethrows the exception of the lowest index that threw.
void inParallel(int threads, const std::function<void(int)>& work);

}  // namespace greenline
