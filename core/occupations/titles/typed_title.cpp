#include "core/occupations/titles/typed_title.h"

#include <algorithm>
#include <bit>

#include "core/base/text.h"
#include "core/occupations/titles/title_words.h"
#include "core/occupations/titles/word_lists.h"

namespace greenline {
namespace {

constexpr std::size_t kLongestText = 500;
constexpr std::size_t kShortestHalf = 3;
constexpr std::size_t kShortestWithTypo = 4;
constexpr std::size_t kShortestWithTwoTypos = 8;
constexpr int kOccupationsOfVagueRole = 5;

constexpr double kCreditPerTypo = 0.85;
constexpr double kCreditOfUnfinished = 0.9;
constexpr double kCreditOfLongerWord = 0.5;
constexpr double kCreditOfSameStem = 0.6;
constexpr double kCreditOfSimilarRole = 0.6;
constexpr double kWeightOfHead = 1.3;
constexpr double kWeightOfAside = 0.5;
constexpr double kWeightOfUnknown = 0.5;
constexpr double kShareAsHeadOfRole = 0.35;

const ListedWord* familiarWord(const std::string& text, const TitleList& list) {
  const auto id = list.findWord(text);
  return id && list[*id].uses > 0 ? &list[*id] : nullptr;
}

bool isRole(const TitleWord& word, const TitleList& list) {
  if (word.clutter) return false;
  const ListedWord* listed = familiarWord(word.text, list);
  return listed ? listed->usesAsHead >= kShareAsHeadOfRole * listed->uses : soundsLikeRole(word.text);
}

bool shareATitle(const std::string& first, const std::string& second, const TitleList& list) {
  const ListedWord* one = familiarWord(first, list);
  const ListedWord* other = familiarWord(second, list);
  return one && other && std::ranges::any_of(one->titles, [&](TitleId title) {
           return list[title].kind == TitleKind::Common && std::ranges::binary_search(other->titles, title);
         });
}

// Spells compounds as the list does: "fire fighter" is closed up, and "truckdriver" is opened.
void respellCompounds(std::vector<TitleWord>& words, const TitleList& list) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string text = words[at].text;
    if (at + 1 < words.size() && words[at + 1].part == words[at].part &&
        familiarWord(text + words[at + 1].text, list) && !shareATitle(text, words[at + 1].text, list)) {
      words[at + 1].text.insert(0, text);
      words[at + 1].clutter = isClutter(words[at + 1].text);
      words.erase(words.begin() + static_cast<std::ptrdiff_t>(at));
    } else if (!words[at].clutter && !list.findWord(text)) {
      for (std::size_t cut = kShortestHalf; cut + kShortestHalf <= text.size(); ++cut) {
        if (!shareATitle(text.substr(0, cut), text.substr(cut), list)) continue;
        words[at].text = text.substr(cut);
        words.insert(words.begin() + static_cast<std::ptrdiff_t>(at), {text.substr(0, cut), words[at].part});
        break;
      }
    }
  }
}

// The head is the last role in the first part that has one, so that an employer or a place may come before or after.
std::size_t headOfTyped(const std::vector<TitleWord>& words, const TitleList& list) {
  std::optional<std::size_t> head;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (head && (words[at].part != words[*head].part || words[*head].beforeSlash)) break;
    const bool last = at + 1 == words.size() || words[at + 1].part != words[at].part || words[at].beforeSlash ||
                      words[at + 1].clutter || head;
    // An assistant is a job of its own after a role, but a lead is not: "physician assistant", "welder lead".
    const bool named = last && namesJobWhenLast(words[at].text) && (!head || words[at].text == "assistant");
    if (named || isRole(words[at], list)) head = at;
  }
  if (head) return *head;
  // With no other role, a rank that follows a word is the job: "sales associate footwear".
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (namesJobWhenLast(words[at].text) && !words[at - 1].clutter && words[at - 1].part == words[at].part) return at;
  }
  for (std::size_t at = 0; at < words.size() && (!head || words[at].part == words[*head].part); ++at) {
    if (!words[at].clutter) head = at;
  }
  return head.value_or(0);
}

std::uint32_t lettersOf(std::string_view word) {
  std::uint32_t letters = 0;
  for (const char letter : word) letters |= 1U << (letter & 31);
  return letters;
}

std::optional<int> typosBetween(std::string_view typed, std::string_view word) {
  const int allowed = typed.size() < kShortestWithTypo ? 0 : typed.size() < kShortestWithTwoTypos ? 1 : 2;
  // Lengths and letters rule out nearly every word far more cheaply than the distance does.
  if (std::abs(std::ssize(typed) - std::ssize(word)) > allowed) return std::nullopt;
  if (std::popcount(lettersOf(typed) ^ lettersOf(word)) > 2 * allowed) return std::nullopt;
  const int typos = static_cast<int>(editDistance(typed, word));
  return typos <= (typed.front() == word.front() ? allowed : std::min(allowed, 1)) ? std::optional(typos)
                                                                                   : std::nullopt;
}

std::vector<WordReading> readingsOf(const TitleWord& typed, bool last, const TitleList& list) {
  const std::string_view text = typed.text;
  const std::string_view stem = stemOfWord(text);
  // A word that exists is not taken for a slip of the finger: "baker" does not find "banker".
  const bool exists = typed.clutter || list.findWord(typed.text);
  const bool familiar = typed.clutter || familiarWord(typed.text, list);
  std::vector<WordReading> readings;
  for (std::size_t at = 0; at < list.words().size(); ++at) {
    const auto id = static_cast<WordId>(at);
    const ListedWord& word = list[id];
    if (word.text == text) {
      readings.push_back({id, WordLikeness::Same, 1});
    } else if (!familiar && (last || !typed.plural) && word.text.starts_with(text)) {
      readings.push_back({id, WordLikeness::Unfinished, kCreditOfUnfinished});
    } else if (const auto typos = exists ? std::nullopt : typosBetween(text, word.text)) {
      // Two slips in one word are as likely another word, such as "couturier" beside "courier".
      readings.push_back(*typos == 1 ? WordReading{id, WordLikeness::Misspelt, kCreditPerTypo}
                                     : WordReading{id, WordLikeness::Related, kCreditOfSameStem});
    } else if (!typed.clutter && word.stem() == stem) {
      readings.push_back({id, WordLikeness::Related, kCreditOfSameStem});
    } else if (last && word.text.starts_with(text)) {
      readings.push_back({id, WordLikeness::Unfinished, kCreditOfLongerWord});
    }
  }
  return readings;
}

// A word that was misspelt or left unfinished weighs as the commonest word that it could be.
double weightOfTyped(const TypedWord& word, const TitleList& list) {
  const ListedWord* commonest = nullptr;
  for (const WordReading& reading : word.readings) {
    const ListedWord& listed = list[reading.word];
    if (listed.uses == 0 || reading.likeness == WordLikeness::Related) continue;
    if (reading.likeness == WordLikeness::Same) return listed.weight;
    if (!commonest || listed.uses > commonest->uses) commonest = &listed;
  }
  return commonest ? commonest->weight : list.weightOfUnknownWord() * (word.head ? 1 : kWeightOfUnknown);
}

bool isVague(const std::vector<TitleWord>& words, const TitleWord& head, const TitleList& list) {
  if (std::ranges::any_of(words, [&](const TitleWord& word) { return !word.clutter && word.text != head.text; })) {
    return false;
  }
  const auto id = list.findWord(head.text);
  return id ? list[*id].occupations >= kOccupationsOfVagueRole : head.text.size() < kShortestWithTwoTypos;
}

}  // namespace

TypedTitle::TypedTitle(std::string_view text, const TitleList& list) {
  std::vector<TitleWord> plain = wordsOfTitle(text.substr(0, kLongestText));
  respellCompounds(plain, list);
  if (plain.empty()) return;
  plain.resize(std::min(plain.size(), kMostWords));
  const std::size_t head = headOfTyped(plain, list);
  const auto inName = [&](std::size_t at) {
    return (at <= head && plain[at].part == plain[head].part) ||
           (plain[at].afterOf && plain[at].part == plain[head].part + 1);
  };
  // In "Manager, Payroll" the rest is no aside, because the head says too little alone.
  const bool headAlone = isVague({plain.begin(), plain.begin() + static_cast<std::ptrdiff_t>(head)}, plain[head], list);
  vague = isVague(plain, plain[head], list);

  for (std::size_t at = 0; at < plain.size(); ++at) {
    const auto isRepeat = [&](const TitleWord& other) { return other.text == plain[at].text; };
    if (at != head && (isRepeat(plain[head]) || std::ranges::any_of(std::span(plain).first(at), isRepeat))) continue;
    TypedWord& word = words.emplace_back();
    word.head = at == head;
    word.clutter = plain[at].clutter && !word.head;
    word.aside = !inName(at);
    word.readings = readingsOf(plain[at], at + 1 == plain.size(), list);
    word.weight = weightOfTyped(word, list) * (word.head                  ? kWeightOfHead
                                               : word.aside && !headAlone ? kWeightOfAside
                                                                          : 1);
    if (!word.head) continue;
    for (const std::string_view role : similarRoles(plain[at].text)) {
      const auto id = list.findWord(std::string(role));
      if (id) word.readings.push_back({*id, WordLikeness::Related, kCreditOfSimilarRole});
    }
  }
}

}  // namespace greenline
