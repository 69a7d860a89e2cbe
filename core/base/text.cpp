#include "core/base/text.h"

#include <fmt/format.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <new>
#include <numeric>
#include <vector>

namespace greenline {
namespace {

constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

bool isBlank(char c) {
  return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

// Bytes that are not UTF-8, as in a file's name, pass through.
std::string foldedByIcu(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
  if (status > U_ZERO_ERROR) throw std::bad_alloc();
  std::string caseless, composed;
  icu::StringByteSink toCaseless(&caseless), toComposed(&composed);
  icu::CaseMap::utf8Fold(0, text, toCaseless, nullptr, status);
  composer->normalizeUTF8(0, caseless, toComposed, nullptr, status);
  return composed;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && (isBlank(text.front()) || text.starts_with(kNoBreakSpace))) {
    text.remove_prefix(isBlank(text.front()) ? 1 : kNoBreakSpace.size());
  }
  while (!text.empty() && (isBlank(text.back()) || text.ends_with(kNoBreakSpace))) {
    text.remove_suffix(isBlank(text.back()) ? 1 : kNoBreakSpace.size());
  }
  return text;
}

std::size_t asciiLength(std::string_view text) {
  std::size_t length = 0;
  for (std::uint64_t words[2]; length + sizeof words <= text.size(); length += sizeof words) {
    std::memcpy(words, &text[length], sizeof words);
    if (((words[0] | words[1]) & 0x8080808080808080U) != 0) break;
  }
  while (length < text.size() && (text[length] & 0x80) == 0) ++length;
  return length;
}

std::string folded(std::string_view text) {
  std::string result(trimmed(text));
  // Most names are ASCII, and some are compared in every frame of a drag.
  if (asciiLength(result) < result.size()) return foldedByIcu(result);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return result;
}

bool sameName(std::string_view first, std::string_view second) {
  return first == second || folded(first) == folded(second);
}

bool isListed(std::span<const std::string> names, std::string_view name) {
  return std::ranges::any_of(names, [name](const std::string& listed) { return sameName(listed, name); });
}

std::string withoutControls(std::string_view text, std::string_view kept) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text[0]);
    std::size_t control = (byte < 0x20 || byte == 0x7F) && kept.find(text[0]) == std::string_view::npos ? 1 : 0;
    // These are U+0080 to U+009F, and then U+FFFE and U+FFFF.
    if (byte == 0xC2 && text.size() > 1 && (text[1] & 0xE0) == 0x80) control = 2;
    if (text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF")) control = 3;
    plain += control > 0 ? ' ' : text[0];
    text.remove_prefix(std::max<std::size_t>(control, 1));
  }
  return plain;
}

std::string excerpt(std::string_view text, std::size_t longest) {
  text = trimmed(text);
  if (text.size() <= longest) return std::string(text);
  while (longest > 0 && !startsUtf8Character(text[longest])) --longest;
  return std::string(text.substr(0, longest)) + "…";
}

std::size_t editDistance(std::string_view first, std::string_view second) {
  std::vector<std::size_t> older(second.size() + 1), previous(older), row(older);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= first.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= second.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (first[i - 1] == second[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> choices) {
  const std::string wanted = folded(typed);
  std::optional<std::string> nearest;
  std::size_t least = std::max<std::size_t>(1, wanted.size() / 3) + 1;
  for (const std::string& choice : choices) {
    if (choice.size() > 2 * wanted.size() + 2) continue;
    const std::size_t distance = editDistance(wanted, folded(choice));
    if (distance < least) {
      least = distance;
      nearest = choice;
    }
  }
  return nearest;
}

std::string quotedList(std::span<const std::string> names, std::size_t most) {
  if (names.empty()) return "none";
  std::string list;
  for (const std::string& name : names.first(std::min(most, names.size()))) {
    list += fmt::format("{}\"{}\"", list.empty() ? "" : ", ", withoutControls(name));
  }
  return names.size() > most ? fmt::format("{} and {} more", list, names.size() - most) : list;
}

std::string listOfNames(const std::vector<std::string>& names, std::string_view last) {
  std::string text;
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (at > 0) text += at + 1 < names.size() ? ", " : last;
    text += names[at];
  }
  return text;
}

}  // namespace greenline
