#include <cstdint>
#include <cstdlib>

#include "core/base/error.h"
#include "core/rule/rule.h"

// Any text is refused, or is a rule that prints as text that reads back as itself.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace greenline;
  Rule rule;
  try {
    rule = parseRule({reinterpret_cast<const char*>(data), size});
  } catch (const UsageError&) {
    return 0;
  }
  if (parseRule(formatRule(rule)) != rule || displayRule(rule).empty()) std::abort();
  return 0;
}
