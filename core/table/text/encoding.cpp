#include "core/table/text/encoding.h"

#include <algorithm>
#include <utility>

#include "core/table/cells/word.h"

namespace greenline {
namespace {

// The length of the multi-byte character that starts the text, or 0 if it is malformed.
std::size_t sequenceLength(std::string_view text) {
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  const unsigned lead = byte(0);
  const std::size_t length = lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (length == 0 || length > text.size()) return 0;
  for (std::size_t at = 1; at < length; ++at) {
    if ((byte(at) & 0xC0U) != 0x80) return 0;
  }
  const bool overlong = (lead == 0xE0 && byte(1) < 0xA0) || (lead == 0xF0 && byte(1) < 0x90);
  const bool noCharacter = (lead == 0xED && byte(1) > 0x9F) || (lead == 0xF4 && byte(1) > 0x8F);
  return overlong || noCharacter ? 0 : length;
}

}  // namespace

std::optional<Encoding> takeByteOrderMark(std::string& head) {
  constexpr std::pair<std::string_view, Encoding> kMarks[] = {{"\xEF\xBB\xBF", Encoding::Utf8},
                                                              {"\xFF\xFE", Encoding::Utf16LittleEndian},
                                                              {"\xFE\xFF", Encoding::Utf16BigEndian}};
  for (const auto& [mark, encoding] : kMarks) {
    if (!head.starts_with(mark)) continue;
    while (head.starts_with(mark)) head.erase(0, mark.size());
    return encoding;
  }
  return std::nullopt;
}

std::optional<Encoding> guessUtf16(std::string_view head) {
  head = head.substr(0, 4096);
  std::size_t zeros[2] = {0, 0};
  for (std::size_t at = 0; at < head.size(); ++at) zeros[at % 2] += head[at] == '\0' ? 1 : 0;
  if (8 * zeros[1] > head.size() && zeros[1] > 8 * zeros[0]) return Encoding::Utf16LittleEndian;
  if (8 * zeros[0] > head.size() && zeros[0] > 8 * zeros[1]) return Encoding::Utf16BigEndian;
  return std::nullopt;
}

std::size_t findInvalidUtf8(std::string_view text) {
  constexpr std::size_t kStride = 16;
  for (std::size_t at = 0; at < text.size();) {
    if (at + kStride <= text.size() && ((loadWord(&text[at]) | loadWord(&text[at + 8])) & kHighBits) == 0) {
      at += kStride;
      continue;
    }
    const std::size_t length = (text[at] & 0x80) == 0 ? 1 : sequenceLength(text.substr(at));
    if (length == 0) return at;
    at += length;
  }
  return std::string_view::npos;
}

void appendUtf8(char32_t character, std::string& text) {
  constexpr unsigned kLeads[] = {0, 0xC0, 0xE0, 0xF0};
  if (character >= 0xD800 && character <= 0xDFFF) character = 0xFFFD;
  unsigned following = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>(kLeads[following] | character >> (6 * following));
  while (following-- > 0) text += static_cast<char>(0x80U | (character >> (6 * following) & 0x3FU));
}

std::string fromWindows1252(std::string_view text) {
  // Only 0x80 to 0x9F differ from Unicode.
  constexpr std::u32string_view kDiffering = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  static_assert(kDiffering.size() == 32);
  std::string result;
  result.reserve(text.size());
  for (const char c : text) {
    const char32_t byte = static_cast<unsigned char>(c);
    appendUtf8(byte >= 0x80 && byte < 0xA0 ? kDiffering[byte - 0x80] : byte, result);
  }
  return result;
}

std::string withWindows1252Lines(std::string_view text) {
  std::string result;
  for (std::size_t bad = findInvalidUtf8(text); bad != std::string_view::npos; bad = findInvalidUtf8(text)) {
    const std::size_t start = text.find_last_of("\r\n", bad) + 1;
    const std::size_t end = std::min(text.find_first_of("\r\n", bad), text.size());
    result.append(text.substr(0, start)).append(fromWindows1252(text.substr(start, end - start)));
    text.remove_prefix(end);
  }
  return result.append(text);
}

void drainUtf16(std::string& raw, Encoding encoding, std::string& text) {
  const std::size_t high = encoding == Encoding::Utf16LittleEndian ? 1 : 0;
  const auto unit = [&](std::size_t at) -> char32_t {
    return static_cast<unsigned char>(raw[at + high]) * 0x100U + static_cast<unsigned char>(raw[at + 1 - high]);
  };
  std::size_t at = 0;
  for (; at + 2 <= raw.size(); at += 2) {
    char32_t character = unit(at);
    if ((character & 0xFC00U) == 0xD800) {
      if (at + 4 > raw.size()) break;
      if ((unit(at + 2) & 0xFC00U) == 0xDC00) {
        at += 2;
        character = 0x10000 + ((character & 0x3FFU) << 10U | (unit(at) & 0x3FFU));
      }
    }
    appendUtf8(character, text);
  }
  raw.erase(0, at);
}

}  // namespace greenline
