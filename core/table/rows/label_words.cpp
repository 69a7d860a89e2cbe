#include "core/table/rows/label_words.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "core/base/text.h"

namespace greenline {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::vector<std::string> wordsOf(std::string_view cell) {
  constexpr std::string_view kBetweenWords = " \t\r\n_-/.,:;!?()[]{}'\"";
  const std::string text = folded(cell);
  std::vector<std::string> words;
  for (std::size_t at = text.find_first_not_of(kBetweenWords); at != std::string::npos;) {
    const std::size_t end = text.find_first_of(kBetweenWords, at);
    words.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(kBetweenWords, end);
  }
  return words;
}

// The list has a space before and after each word.
bool isAmong(std::string_view list, const std::string& word) {
  return list.find(' ' + word + ' ') != std::string_view::npos;
}

bool hasWordAmong(std::string_view list, std::span<const std::string> words) {
  return std::ranges::any_of(words, [&](const std::string& word) { return isAmong(list, word); });
}

bool isRange(std::span<const std::string> words) {
  if (words.size() < 2 || !isDigits(words.back())) return false;
  if (words.size() == 3 && words[0] == "out") return words[1] == "of";
  return isDigits(words[0]) && (words.size() == 2 || (words.size() == 3 && words[1] == "to"));
}

}  // namespace

bool isImportId(std::string_view cell) {
  return cell.starts_with("{\"ImportId\"") || cell.starts_with("{'ImportId'");
}

bool isResponseHeading(std::string_view cell) {
  return cell == "Response" || cell == "Open-Ended Response";
}

bool isUnit(std::string_view cell) {
  constexpr std::string_view kUnits =
      " % percent percentile pct points pts marks credits count years yrs yr year months month weeks week days day "
      "hours hour hrs hr minutes min seconds sec ms mm cm km metres meters inches ft feet miles kg mg lb lbs ml bpm "
      "mmhg °c °f $ € £ usd eur gbp dollars euros pounds thousands persons ";
  // One of these alone could be a grade or a code for missing.
  constexpr std::string_view kOnlyInCompany = " per in of to out scale m s g h l dl m2 m² ";
  cell = trimmed(cell);
  const std::vector<std::string> words = wordsOf(cell);
  const bool bracketed =
      (cell.starts_with('(') && cell.ends_with(')')) || (cell.starts_with('[') && cell.ends_with(']'));
  if (isRange(words)) return bracketed || words[0] == "out";
  const auto belongs = [&](const std::string& word) {
    return isAmong(kUnits, word) || isAmong(kOnlyInCompany, word) || isDigits(word);
  };
  // "75 points" is somebody's score.
  if (words.empty() || isDigits(words[0])) return false;
  return std::ranges::all_of(words, belongs) && (bracketed || hasWordAmong(kUnits, words));
}

bool standsForNoUnit(std::string_view cell) {
  const std::vector<std::string> words = wordsOf(cell);
  return words.empty() || isRange(words) ||
         (words.size() == 1 && isAmong(" unit units text string category id code number scale m s g h l ", words[0]));
}

bool isExcuse(std::string_view cell) {
  constexpr std::size_t kMostWords = 4;
  constexpr std::string_view kExcuses =
      " not none absent excused exempt incomplete missing pending refused declined tbd unknown unavailable waived "
      "withdrawn withheld ";
  const std::vector<std::string> words = wordsOf(cell);
  if (words.empty() || words.size() > kMostWords || cell.ends_with('?')) return false;
  return hasWordAmong(kExcuses, words) || (words[0] == "no" && (words.size() == 1 || words[1] != "of"));
}

bool isCodeName(std::string_view name) {
  const std::size_t digit = name.find_first_of(kDigits);
  return digit == 1 || digit == 2;
}

bool soundsLikeLabel(std::string_view cell, std::string_view columnName) {
  constexpr std::size_t kShortestEcho = 3;
  constexpr std::string_view kLabelWords =
      " id identifier name number code date geography score grade total average estimate percent age race ethnicity "
      "gender sex ";
  if (trimmed(cell).ends_with('?') || cell.find("!!") != std::string_view::npos) return true;
  const std::vector<std::string> words = wordsOf(cell);
  const std::string name = folded(columnName);
  const std::vector<std::string> nameWords = wordsOf(name);
  std::string initials;
  std::string joined;
  for (const std::string& word : words) {
    initials += word[0];
    joined += word;
  }
  const auto echoesName = [&](const std::string& word) {
    return word.size() >= kShortestEcho && std::ranges::count(nameWords, word) > 0;
  };
  return hasWordAmong(kLabelWords, words) || std::ranges::any_of(words, echoesName) || joined == name ||
         (initials.size() >= kShortestEcho && initials == name);
}

}  // namespace greenline
