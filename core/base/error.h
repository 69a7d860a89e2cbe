#pragma once

#include <stdexcept>
#include <string>

namespace greenline {

// An error's message is written for the user: it names the place and the remedy.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Something is wrong with a file or with what it holds. The program exits with status 1.
class DataError : public Error {
 public:
  using Error::Error;
};

// The question itself is malformed. The program exits with status 2.
class UsageError : public Error {
 public:
  using Error::Error;
};

class Cancelled : public Error {
 public:
  Cancelled() : Error("Cancelled.") {}
};

}  // namespace greenline
