#include "core/table/text/separator.h"

#include <algorithm>
#include <map>

#include "core/base/text.h"

namespace greenline {
namespace {

// Counts the rows that the separator splits, plus those that it splits into the most common number of cells.
std::size_t evenness(std::string_view head, char separator, bool quotesSpanLines) {
  std::map<std::size_t, std::size_t> rowsWithCount;
  std::size_t count = 0;
  bool quoted = false;
  const auto endRow = [&] {
    if (count > 0) ++rowsWithCount[count];
    count = 0;
    quoted = false;
  };
  for (const char c : head) {
    if (c == '"') quoted = !quoted;
    if (c == separator && !quoted) ++count;
    if ((c == '\n' || c == '\r') && !(quoted && quotesSpanLines)) endRow();
  }
  endRow();
  std::size_t split = 0;
  std::size_t alike = 0;
  for (const auto& [separators, rows] : rowsWithCount) {
    split += rows;
    alike = std::max(alike, rows);
  }
  return split + alike;
}

}  // namespace

std::optional<char> takeDeclaredSeparator(std::string& head) {
  const std::size_t end = std::min(head.find_first_of("\r\n"), head.size());
  const std::size_t start = head.starts_with('"') ? 1 : 0;
  if (end < start + 5 || folded(head.substr(start, 4)) != "sep=") return std::nullopt;
  const char separator = head[start + 4];
  const std::string padding{separator, '"', ' '};
  if (separator == '"' || (separator & 0x80) != 0 || head.find_first_not_of(padding, start + 5) < end)
    return std::nullopt;
  head.erase(0, end);
  return separator;
}

char guessSeparator(std::string_view head) {
  constexpr std::size_t kSampleBytes = 64'000;
  head = head.substr(0, head.find_first_of("\r\n", kSampleBytes));
  const bool quotesSpanLines = std::count(head.begin(), head.end(), '"') % 2 == 0;
  // A tie goes against the comma, which also turns up in numbers and names.
  char best = ',';
  std::size_t most = std::max<std::size_t>(1, evenness(head, ',', quotesSpanLines));
  for (const char separator : {'|', ';', '\t'}) {
    if (const std::size_t score = evenness(head, separator, quotesSpanLines); score >= most) {
      most = score;
      best = separator;
    }
  }
  return best;
}

}  // namespace greenline
