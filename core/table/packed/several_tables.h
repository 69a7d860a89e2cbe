#pragma once

#include <string>
#include <vector>

#include "core/base/error.h"

namespace greenline {

// Reports an archive that holds several tables, of which ReadOptions::sheet must name one.
class SeveralTables : public DataError {
 public:
  SeveralTables(const std::string& message, std::vector<std::string> names)
      : DataError(message), names_(std::move(names)) {}
  const std::vector<std::string>& names() const { return names_; }

 private:
  std::vector<std::string> names_;
};

}  // namespace greenline
