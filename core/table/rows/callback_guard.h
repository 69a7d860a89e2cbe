#pragma once

#include <exception>

namespace greenline {

// Carries an exception round a C library, which must not be unwound through.
class CallbackGuard {
 public:
  // Returns false once any work has thrown. Later work is not run.
  template <typename Work>
  bool run(const Work& work) noexcept {
    try {
      if (!failure_) work();
    } catch (...) {
      failure_ = std::current_exception();
    }
    return !failure_;
  }
  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::exception_ptr failure_;
};

}  // namespace greenline
