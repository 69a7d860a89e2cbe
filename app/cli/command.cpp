#include "app/cli/command.h"

#include "core/request/flag_values.h"
#include "core/table/load.h"

namespace greenline {

std::vector<std::string> Arguments::all(const std::string& flag) const {
  return has(flag) ? values_.at(flag) : std::vector<std::string>();
}

std::string Arguments::text(const std::string& flag, const std::string& fallback) const {
  return has(flag) ? values_.at(flag).back() : fallback;
}

std::optional<double> Arguments::number(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  return numberOfFlag(flag, text(flag));
}

std::optional<std::int64_t> Arguments::integer(const std::string& flag, std::int64_t least, std::int64_t most) const {
  if (!has(flag)) return std::nullopt;
  return wholeNumberOfFlag(flag, text(flag), {static_cast<double>(least), static_cast<double>(most)});
}

OutputGuard guardOf(const Console& console, const std::vector<std::string>& inputs) {
  OutputGuard guard(filesReadFor(inputs));
  if (!console.outPath.empty()) guard.claim(console.outPath);
  return guard;
}

std::optional<OutputFile> Arguments::output(const std::string& flag, OutputGuard& guard) const {
  if (!has(flag)) return std::nullopt;
  return guard.claim(text(flag));
}

}  // namespace greenline
