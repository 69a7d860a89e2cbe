#include "app/cli/substitute_flags.h"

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
  return arguments.has(flag) ? dataSourceFrom(arguments, arguments.text(flag)) : DataSource();
}

std::string subjectFrom(const Arguments& arguments, const std::string& name) {
  std::string subject(trimmed(arguments.text(name)));
  if (subject.empty()) throw UsageError(name + " is blank. Put several words in quotes.");
  return subject;
}

}  // namespace greenline
