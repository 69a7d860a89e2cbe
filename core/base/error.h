#pragma once

#include <stdexcept>
#include <string>

namespace greenline {

// A message written for the user: it names the place and the remedy.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Something is wrong with a file or with what it holds. Exit status 1.
class DataError : public Error {
 public:
  using Error::Error;
};

// The question itself is malformed. Exit status 2.
class UsageError : public Error {
 public:
  using Error::Error;
};

class Cancelled : public Error {
 public:
  Cancelled() : Error("Cancelled.") {}
};

}  // namespace greenline
