#include "core/occupations/titles/title_words.h"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>
#include <utility>

#include "core/base/text.h"
#include "core/occupations/titles/word_lists.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

constexpr std::size_t kShortestStem = 4;

bool isWordByte(unsigned char byte) {
  return byte >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '+' || byte == '#' ||
         byte == '&';
}

std::string singular(std::string word) {
  const auto replaceEnd = [&word](std::string_view plural, std::string_view ending) {
    if (word.size() <= plural.size() + 1 || !word.ends_with(plural)) return false;
    word.replace(word.size() - plural.size(), plural.size(), ending);
    return true;
  };
  // Three letters are more likely initials: EMS, DSS.
  if (word.size() <= 3 || word.ends_with("ss") || word.ends_with("us")) return word;
  std::ignore = replaceEnd("ies", "y") || replaceEnd("sses", "ss") || replaceEnd("ches", "ch") ||
                replaceEnd("shes", "sh") || replaceEnd("xes", "x") || replaceEnd("wives", "wife") ||
                replaceEnd("people", "person") || replaceEnd("men", "man") || replaceEnd("s", "");
  return word;
}

// Leaves a comma wherever punctuation divides the title.
std::string withPlainPunctuation(std::string_view text) {
  static constexpr auto kMarks = std::to_array<std::pair<std::string_view, std::string_view>>({{"’", ""},
                                                                                               {"–", ","},
                                                                                               {"—", ","},
                                                                                               {"•", ","},
                                                                                               {"·", ","},
                                                                                               {"“", " "},
                                                                                               {"”", " "},
                                                                                               {"£", "$"},
                                                                                               {"€", "$"},
                                                                                               {".", ""},
                                                                                               {"'", ""},
                                                                                               {"--", ","},
                                                                                               {" -", ","},
                                                                                               {"- ", ","},
                                                                                               {"/hr", " "},
                                                                                               {"/yr", " "},
                                                                                               {"/wk", " "}});
  std::string plain = nameKey(text);
  for (const auto& [mark, replacement] : kMarks) {
    for (std::size_t at = plain.find(mark); at != std::string::npos; at = plain.find(mark, at)) {
      plain.replace(at, mark.size(), replacement);
    }
  }
  std::ranges::replace_if(
      plain, [](char c) { return std::string_view("()[]{}|:;!*@$").find(c) != std::string_view::npos; }, ',');
  return plain;
}

std::vector<TitleWord> plainWordsOf(std::string_view text) {
  const std::string plain = withPlainPunctuation(text);
  std::vector<TitleWord> words;
  int part = 0;
  for (auto next = plain.begin(); next != plain.end();) {
    if (!isWordByte(*next)) {
      if (*next == ',') ++part;
      if (*next == '/' && !words.empty()) words.back().beforeSlash = true;
      ++next;
      continue;
    }
    const auto first = std::exchange(next, std::find_if_not(next, plain.end(), isWordByte));
    const std::string word(first, next);
    if (word == "except") break;
    // In "12 hr shifts" it is hours, not human resources.
    if ((word == "hr" || word == "hrs") && !words.empty() && words.back().part == part && isDigits(words.back().text))
      continue;
    words.push_back({.text = singular(word), .part = part});
    words.back().plural = words.back().text != word;
  }
  return words;
}

// In "Cashier - College Park, MD" neither "college" nor "MD" is about the job.
void dropTownAndState(std::vector<TitleWord>& words) {
  for (std::size_t at = words.size(); at-- > 2;) {
    const int town = words[at - 1].part;
    const int state = words[at].part;
    const bool alone = at + 1 == words.size() || words[at + 1].part != state || isClutter(words[at + 1].text);
    if (town == state || town == words.front().part || !alone || !isStateCode(words[at].text)) continue;
    std::erase_if(words, [&](const TitleWord& word) { return word.part == town || word.part == state; });
    return;
  }
}

void dropNoise(std::vector<TitleWord>& words) {
  std::vector<std::string> texts(words.size());
  std::ranges::transform(words, texts.begin(), &TitleWord::text);
  std::vector<TitleWord> kept;
  for (std::size_t at = 0; at < words.size();) {
    const std::size_t noise = lengthOfNoise(std::span(texts).subspan(at));
    if (noise == 0) kept.push_back(std::move(words[at]));
    at += std::max<std::size_t>(noise, 1);
  }
  words = std::move(kept);
}

bool isPreposition(std::string_view word) {
  return word == "of" || word == "for" || word == "in" || word == "at" || word == "to" || word == "with";
}

bool isJoiningWord(std::string_view word) {
  return word == "and" || word == "&" || word == "the" || word == "+";
}

}  // namespace

std::vector<TitleWord> wordsOfTitle(std::string_view text) {
  std::vector<TitleWord> plain = plainWordsOf(text);
  dropTownAndState(plain);
  dropNoise(plain);

  std::vector<TitleWord> words;
  int prepositions = 0;
  std::optional<int> partWithOf;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    TitleWord word = plain[at];
    const TitleWord* next = at + 1 < plain.size() && plain[at + 1].part == word.part ? &plain[at + 1] : nullptr;
    const auto add = [&](const std::string& spelling) {
      words.push_back(
          {spelling, word.part + prepositions, isClutter(spelling), word.plural, false, partWithOf == word.part});
    };
    const bool beforeAnother = next && !word.beforeSlash && (!isClutter(next->text) || namesJobWhenLast(next->text));
    // "OR nurse" and "RN - OR" join nothing.
    if (word.text == "or" && (words.empty() || words.back().clutter || !next)) {
      add("operating");
      add("room");
    } else if (word.text == "or") {
      words.back().beforeSlash = true;
    } else if (isPreposition(word.text) && !words.empty()) {
      ++prepositions;
      partWithOf = word.text == "of" ? std::optional(word.part) : std::nullopt;
    } else if (const auto full = spelledOut(word.text, beforeAnother ? WordPlace::BeforeAnother : WordPlace::Last);
               !full.empty()) {
      std::ranges::for_each(full, add);
    } else if (!isJoiningWord(word.text)) {
      add(word.text);
    }
    if (word.beforeSlash && !words.empty()) words.back().beforeSlash = true;
  }
  return words;
}

std::string_view stemOfWord(std::string_view word) {
  static constexpr auto kEndings =
      std::to_array<std::string_view>({"ation", "ator", "ative", "ment", "ician", "ical", "ing", "ist", "ian", "ion",
                                       "ant", "ial", "ive", "er", "or", "al", "ic", "e", "y"});
  for (int round = 0; round < 2; ++round) {
    const auto ending = std::ranges::find_if(kEndings, [&](std::string_view end) {
      return word.size() >= end.size() + kShortestStem && word.ends_with(end);
    });
    if (ending != kEndings.end()) word.remove_suffix(ending->size());
  }
  return word;
}

}  // namespace greenline
