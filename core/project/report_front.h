#pragma once

#include <string>

namespace greenline {

// This is what the analyst writes on a report. All of it is plain text, and any of it may be empty.
struct ReportFront {
  std::string title;
  std::string author;
  std::string notes;

  bool operator==(const ReportFront&) const = default;
};

}  // namespace greenline
