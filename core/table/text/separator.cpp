#include "core/table/text/separator.h"

#include <algorithm>
#include <map>
#include <string_view>

#include "core/base/text.h"
#include "core/table/text/space_evidence.h"
#include "core/table/text/spaced_sample.h"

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

Separation guessSeparation(std::string_view head, const ReadOptions& options) {
  const char separator = guessSeparator(head);
  const std::size_t secondLine = head.find_first_not_of("\r\n", head.find_first_of("\r\n"));
  const std::string_view twoLines = head.substr(0, head.find_first_of("\r\n", secondLine));
  // Most files split evenly from the start, where each line counts twice, and need not be tried with spaces.
  if (evenness(twoLines, separator, false) == 4) return {separator};
  SpacedSample sample = splitAtSpaces(head, options.skippedLines);
  const SpaceEvidence evidence = weighSpaces(sample, separator);
  if (evidence == SpaceEvidence::Clear) {
    return {' ', std::move(sample.layout), true,
            "The rows were split at spaces. If the file has only one column, choose the comma as the separator "
            "(--separator comma)."};
  }
  if (evidence == SpaceEvidence::None) return {separator};
  return {.separator = separator,
          .notice =
              "The spaces in the rows were read as part of the cells. If they separate columns, choose the space "
              "as the separator (--separator space)."};
}

}  // namespace

Separation chooseSeparation(std::string& head, const ReadOptions& options) {
  constexpr std::size_t kSampleBytes = 64'000;
  const std::optional<char> declared = takeDeclaredSeparator(head);
  const std::optional<char> given = options.separator ? options.separator : declared;
  const std::string_view sample = std::string_view(head).substr(0, head.find_first_of("\r\n", kSampleBytes));
  if (!given) return guessSeparation(sample, options);
  if (*given != ' ') return {*given};
  const SpaceLayout layout = splitAtSpaces(sample, options.skippedLines).layout;
  return {' ', layout, layout.gaps != SpaceLayout::Gaps::EverySpace};
}

}  // namespace greenline
