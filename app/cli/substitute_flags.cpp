#include "app/cli/substitute_flags.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/answer_flags.h"
#include "app/cli/table_flags.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace greenline {

std::vector<Flag> withSubstituteFlags(std::vector<Flag> flags, const std::string& defaultTarget) {
  std::ranges::copy(goalFlags(defaultTarget), std::back_inserter(flags));
  flags.insert(
      flags.end(),
      {jsonFlag(), {"--top", "K", "How many alternatives to give (default: 10 as text, all as JSON)"}, chartFlag()});
  std::ranges::copy(readingFlags(), std::back_inserter(flags));
  return flags;
}

DataSource tableFrom(const Arguments& arguments, const std::string& flag) {
  DataSource source = arguments.has(flag) ? dataSourceFrom(arguments, arguments.text(flag)) : DataSource();
  for (const std::string& match : arguments.all(flag + "-column")) {
    if (!arguments.has(flag)) throw UsageError(fmt::format("{0}-column needs {0}.", flag));
    std::string_view rest = match;
    const std::string expected = takeName(rest, "=");
    const std::string heading(trimmed(rest));
    if (expected.empty() || heading.empty()) {
      throw UsageError(
          fmt::format("{}-column needs NAME=HEADING, with your own heading last, not \"{}\".", flag, match));
    }
    source.columnNames.push_back({heading, expected});
  }
  return source;
}

Flag columnFlag(const std::string& tableFlag, const std::string& example) {
  return {tableFlag + "-column", "NAME=HEADING", "Which of its columns is which, such as " + example, true};
}

std::string subjectFrom(const Arguments& arguments, const std::string& name) {
  std::string subject(trimmed(arguments.text(name)));
  if (subject.empty()) throw UsageError(name + " is blank. Put several words in quotes.");
  return subject;
}

}  // namespace greenline
