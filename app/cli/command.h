#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/base/output/output_guard.h"

namespace greenline {

struct Flag {
  std::string name;   // The name is "--rule", say, or "FILE" for a positional argument.
  std::string value;  // The help calls the flag's value by this word. It is empty for a switch.
  std::string help;
  bool repeatable = false;
  bool required = false;
  int valueCount = 1;  // Arguments::all gives the values of each use one after another.
};

// Holds the values given for a command's flags, by name. The typed readers throw UsageError, naming the flag.
class Arguments {
 public:
  explicit Arguments(std::map<std::string, std::vector<std::string>> values) : values_(std::move(values)) {}

  bool has(const std::string& flag) const { return values_.contains(flag); }
  std::vector<std::string> all(const std::string& flag) const;
  std::string text(const std::string& flag, const std::string& fallback = {}) const;
  std::optional<double> number(const std::string& flag) const;
  std::optional<std::int64_t> integer(const std::string& flag, std::int64_t least, std::int64_t most) const;
  // Claims the file that the flag names.
  std::optional<OutputFile> output(const std::string& flag, OutputGuard& guard) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

struct Console {
  std::ostream& out;
  std::ostream& err;    // Warnings, progress and errors go here.
  std::string outPath;  // If `out` may be a file, this names it.
  // A note is printed as soon as it is known, in case an error follows, and not again with the answer.
  std::shared_ptr<std::set<std::string>> notesPrinted = std::make_shared<std::set<std::string>>();
};

// Returns the guard for a command that reads these tables or projects. What it prints counts as one of its outputs.
OutputGuard guardOf(const Console& console, const std::vector<std::string>& inputs);

struct Command {
  std::string name;
  std::string summary;
  std::vector<Flag> flags;
  std::vector<std::string> examples;
  // Reports failure by throwing DataError or UsageError.
  std::function<void(const Arguments&, const Console&)> run;
};

}  // namespace greenline
