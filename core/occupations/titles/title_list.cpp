#include "core/occupations/titles/title_list.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/text.h"
#include "core/occupations/titles/title_words.h"
#include "core/occupations/titles/word_lists.h"

namespace greenline {
namespace {

// A head ends the first part that has one: "Director of nursing", "Welder II".
std::size_t headOfListed(const std::vector<TitleWord>& words) {
  std::optional<std::size_t> head;
  for (std::size_t at = 0; at < words.size() && (!head || words[at].part == words[*head].part); ++at) {
    if (!words[at].clutter || namesJobWhenLast(words[at].text)) head = at;
  }
  return head.value_or(words.size() - 1);
}

double weightOfWord(int occupationsWithIt, std::size_t occupations) {
  return std::log(1 + static_cast<double>(occupations) / (occupationsWithIt + 2));
}

}  // namespace

void TitleList::add(std::string_view text, TitleKind kind, const std::vector<int>& occupations) {
  const auto id = static_cast<TitleId>(titles_.size());
  ListedTitle& title = titles_.emplace_back(ListedTitle{std::string(text), kind, {}, occupations});
  if (kind <= TitleKind::Leaf) {
    std::vector<TitleId>& namesakes = officialTitles_[folded(text)];
    if (namesakes.empty() || (*this)[namesakes.front()].kind == kind) namesakes.push_back(id);
  }

  const std::vector<TitleWord> words = wordsOfTitle(text);
  // An official name may list several jobs, each in the plural: "Plumbers, pipefitters, and steamfitters".
  const bool official = kind <= TitleKind::Leaf || kind == TitleKind::Group;
  const std::size_t head = headOfListed(words);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const TitleWord& word = words[at];
    const auto [entry, isNew] = idOfWord_.try_emplace(word.text, static_cast<WordId>(words_.size()));
    if (isNew) words_.push_back({.text = word.text, .stemLength = stemOfWord(word.text).size()});
    const bool isHead = at == head || (official && word.plural && soundsLikeRole(word.text));
    std::vector<TitleId>& holders = words_[static_cast<std::size_t>(entry->second)].titles;
    if (!holders.empty() && holders.back() == id) {
      std::ranges::find(title.words, entry->second, &ListedTitle::Word::id)->head |= isHead;
      continue;
    }
    holders.push_back(id);
    title.words.push_back({entry->second, isHead, word.clutter && !isHead});
  }
}

void TitleList::weighWords() {
  for (ListedWord& word : words_) word.uses = word.usesAsHead = word.occupations = 0;
  const auto counts = [](const ListedTitle& title) { return title.kind <= TitleKind::Common; };
  for (const ListedTitle& title : titles_) {
    if (!counts(title)) continue;
    for (const ListedTitle::Word& use : title.words) {
      ListedWord& word = words_[static_cast<std::size_t>(use.id)];
      ++word.uses;
      word.usesAsHead += use.head ? 1 : 0;
    }
  }
  std::vector<const ListedWord*> lastWordOf(workers_.size());
  for (ListedWord& word : words_) {
    for (const TitleId id : word.titles) {
      const ListedTitle& title = (*this)[id];
      if (counts(title) && std::exchange(lastWordOf[title.occupations.front()], &word) != &word) ++word.occupations;
    }
    word.weight = weightOfWord(word.occupations, workers_.size());
  }
}

std::optional<WordId> TitleList::findWord(const std::string& text) const {
  const auto found = idOfWord_.find(text);
  return found == idOfWord_.end() ? std::nullopt : std::optional(found->second);
}

std::span<const TitleId> TitleList::officiallyCalled(std::string_view text) const {
  const auto found = officialTitles_.find(folded(text));
  return found == officialTitles_.end() ? std::span<const TitleId>() : found->second;
}

double TitleList::weightOfUnknownWord() const {
  return weightOfWord(0, workers_.size());
}

}  // namespace greenline
