#include "core/base/output/output_guard.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/output/destination.h"

namespace greenline {
namespace {

// Pipes and devices hold nothing that a second writer could destroy.
bool shareStorage(const std::string& first, const std::string& second) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(pathOf(first), ignored);
  if (exists(status)) return is_regular_file(status) && isSameFile(first, second);
  return destinationOf(first).path == destinationOf(second).path;
}

}  // namespace

std::string OutputGuard::objectionTo(const std::string& path) const {
  if (path.empty()) return "The name of a file to write is blank. Give it a name.";
  for (const std::string& input : inputs_) {
    if (!shareStorage(path, input)) continue;
    return fmt::format("Writing {} would overwrite {}. Inputs are never overwritten, so choose another name.", path,
                       path == input ? "an input of this work" : input + ", an input of this work");
  }
  for (const std::string& output : outputs_) {
    // What goes through open descriptors is appended in turn.
    if (!shareStorage(path, output) || (destinationOf(path).alreadyOpen && destinationOf(output).alreadyOpen)) continue;
    return fmt::format(
        "Two outputs would go to the same file{}, and one would overwrite the other. Give each its own name.",
        path == output ? ", " + path : fmt::format(", as {} and {}", output, path));
  }
  return {};
}

OutputFile OutputGuard::claim(const std::string& path) {
  if (const std::string objection = objectionTo(path); !objection.empty()) throw UsageError(objection);
  outputs_.push_back(path);
  return OutputFile(path);
}

}  // namespace greenline
