#include "app/cli/option_flags.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/request/options.h"

namespace greenline {

Flag flagOf(const Option& option) {
  return {option.flag.name, option.flag.value, option.flag.help, isRepeatable(option)};
}

void readFlag(const Arguments& arguments, const Option& option, Request& request) {
  const OptionFlag& flag = option.flag;
  if (!arguments.has(flag.name)) return;
  refuseTogether(arguments, flag.name, flag.excludes);
  if (!flag.needs.empty()) requireWith(arguments, flag.name, flag.needs);
  readOption(request, option, arguments.all(flag.name));
}

void refuseTogether(const Arguments& arguments, const std::string& first, const std::string& second) {
  if (arguments.has(first) && arguments.has(second)) {
    throw UsageError(fmt::format("Give {} or {}, not both.", first, second));
  }
}

void requireWith(const Arguments& arguments, const std::string& flag, const std::string& needed) {
  if (arguments.has(flag) && !arguments.has(needed)) throw UsageError(fmt::format("{} needs {} too.", flag, needed));
}

}  // namespace greenline
