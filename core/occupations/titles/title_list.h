#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace greenline {

// Of two titles that match equally well, the earlier kind wins. O*NET's alternate titles are last because they are not
// exclusive: it lists "Accountant" under several occupations.
enum class TitleKind { Occupation, Leaf, Common, Group, Alternate };

enum class WordId : std::uint32_t {};
enum class TitleId : std::uint32_t {};

struct ListedTitle {
  struct Word {
    WordId id;
    bool head;  // The head is the noun that names the job: "assistant" in "dental assistant".
    bool clutter;
  };

  std::string text;
  TitleKind kind;
  std::vector<Word> words;
  std::vector<int> occupations;
};

// Alternate titles are left out of a word's figures, so that loading them does not change how the others match.
struct ListedWord {
  std::string text;
  std::size_t stemLength = 0;
  std::vector<TitleId> titles;
  int uses = 0;
  int usesAsHead = 0;
  int occupations = 0;
  double weight = 0;  // The fewer occupations use the word, the more it weighs.

  std::string_view stem() const { return std::string_view(text).substr(0, stemLength); }
};

// Holds titles, with an inverted index from each word to the titles that have it.
class TitleList {
 public:
  explicit TitleList(std::vector<double> workersByOccupation) : workers_(std::move(workersByOccupation)) {}

  void add(std::string_view text, TitleKind kind, const std::vector<int>& occupations);
  // This must follow the last add.
  void weighWords();

  const ListedTitle& operator[](TitleId id) const { return titles_[static_cast<std::size_t>(id)]; }
  const ListedWord& operator[](WordId id) const { return words_[static_cast<std::size_t>(id)]; }
  std::size_t titleCount() const { return titles_.size(); }
  std::span<const ListedWord> words() const { return words_; }
  std::optional<WordId> findWord(const std::string& text) const;
  // Returns the occupations of exactly this name, whatever the case, or else the leaves.
  std::span<const TitleId> officiallyCalled(std::string_view text) const;

  double weightOfUnknownWord() const;
  std::span<const double> workers() const { return workers_; }

 private:
  std::vector<ListedTitle> titles_;
  std::vector<ListedWord> words_;
  std::unordered_map<std::string, WordId> idOfWord_;
  std::unordered_map<std::string, std::vector<TitleId>> officialTitles_;
  std::vector<double> workers_;
};

}  // namespace greenline
