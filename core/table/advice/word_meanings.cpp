#include "core/table/advice/word_meanings.h"

#include <algorithm>
#include <initializer_list>
#include <string>

#include "core/base/text.h"
#include "core/table/cells/cell_text.h"

namespace greenline {
namespace {

using Phrases = std::initializer_list<std::string_view>;

// Returns the folded words with one space around each, so that a phrase matches whole words only.
std::string spacedWords(std::string_view text) {
  std::string words = " ";
  for (const char letter : folded(text)) {
    if (letter == '\'') continue;
    const bool inWord = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || (letter & 0x80) != 0;
    if (inWord || words.back() != ' ') words += inWord ? letter : ' ';
  }
  return words.ends_with(' ') ? words : words + ' ';
}

bool holdsPhrase(const std::string& words, Phrases phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) {
    return words.find(' ' + std::string(phrase) + ' ') != std::string::npos;
  });
}

bool isPhrase(const std::string& words, Phrases phrases) {
  return std::ranges::count(phrases, trimmed(words)) > 0;
}

bool isOnlyMarks(std::string_view cell) {
  return trimmed(cell).find_first_not_of("-?*._ ") == std::string_view::npos || trimmed(cell) == "–" ||
         trimmed(cell) == "—";
}

}  // namespace

bool readsAsUnknown(std::string_view group) {
  const std::string words = spacedWords(group);
  return isUsualMissingCode(group) || isOnlyMarks(group) ||
         isPhrase(words, {"unk", "n a", "nr", "dk", "blank", "not set", "free form text only"}) ||
         holdsPhrase(words, {"unknown",        "missing",          "undisclosed",     "unreported",   "unspecified",
                             "undeclared",     "unstated",         "unavailable",     "unanswered",   "refused",
                             "withheld",       "not available",    "not applicable",  "not provided", "not reported",
                             "not specified",  "not stated",       "not disclosed",   "not known",    "not given",
                             "not recorded",   "not answered",     "not collected",   "not declared", "not identified",
                             "not indicated",  "not ascertained",  "no answer",       "no response",  "no data",
                             "no information", "prefer not",       "prefers not",     "choose not",   "chose not",
                             "rather not",     "decline to",       "declined",        "declines",     "not wish",
                             "dont wish",      "not want",         "dont know",       "don’t know",   "do not know",
                             "did not answer", "did not disclose", "did not identify"});
}

bool looksMissing(std::string_view cell) {
  const std::string words = spacedWords(cell);
  const bool spreadsheetError =
      trimmed(cell).starts_with('#') && isPhrase(words, {"div 0", "value", "ref", "num", "name"});
  return spreadsheetError || readsAsUnknown(cell) || isPhrase(words, {"none",         "nd",
                                                                      "n d",          "tbd",
                                                                      "tba",          "abs",
                                                                      "absent",       "exempt",
                                                                      "exempted",     "excused",
                                                                      "waived",       "waiver",
                                                                      "pending",      "incomplete",
                                                                      "empty",        "no score",
                                                                      "no show",      "not taken",
                                                                      "not tested",   "not submitted",
                                                                      "not scored",   "not graded",
                                                                      "did not take", "did not submit",
                                                                      "suppressed",   "privacysuppressed",
                                                                      "test optional"});
}

std::optional<double> gradePoints(std::string_view cell) {
  const std::string grade = folded(cell);
  if (grade.empty()) return std::nullopt;
  const std::size_t place = std::string_view("fdcba").find(grade.front());
  const std::string_view sign = std::string_view(grade).substr(1);
  const int thirds = sign == "+" ? 1 : sign == "-" || sign == "−" ? -1 : 0;
  if (place == std::string_view::npos || (thirds == 0 && !sign.empty())) return std::nullopt;
  return std::clamp(10 * static_cast<int>(place) + 3 * thirds, 0, 40) / 10.0;
}

std::optional<double> decisionValue(std::string_view cell) {
  const std::string words = spacedWords(cell);
  const bool negated = words.starts_with(" not ");
  const Phrases taken = {"yes",      "pass",     "passed",   "hire",    "hired",    "admit",     "admitted", "accept",
                         "accepted", "approved", "selected", "offered", "promoted", "graduated", "awarded"};
  if (isPhrase(negated ? words.substr(4) : words, taken)) return negated ? 0 : 1;
  if (isPhrase(words, {"no", "fail", "failed", "reject", "rejected", "deny", "denied"})) return 0;
  return std::nullopt;
}

}  // namespace greenline
