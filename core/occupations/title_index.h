#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/occupations/workforce.h"

namespace greenline {

struct TitleMatch {
  int occupation = 0;
  std::string title;  // This title or code matched. It need not be the occupation's name.
  bool sure = true;   // If this is false, the user must be asked, even where there is no other match.
};

// Finds occupations by title or code, whatever the case, plurals, word order or small typing errors. Any number of
// threads may search at once, but not while titles are being added.
class TitleIndex {
 public:
  TitleIndex(const Hierarchy& hierarchy, const Workforce& workforce);

  // Adds the built-in everyday titles.
  void addCommonTitles(const Hierarchy& hierarchy, const Workforce& workforce);
  // Adds further titles from the columns soc_code and title, or from the BLS direct match title file.
  // Returns how many were passed over because the hierarchy lacks their code.
  std::size_t addTitles(const Table& table, const Hierarchy& hierarchy, const Workforce& workforce);
  static bool holdsTitles(const Table& table);

  // Returns each occupation that matches once, with the best first. Words may be unfinished.
  std::vector<TitleMatch> search(std::string_view text) const;
  // Returns the occupations that `text` stands for: one, or several if it is ambiguous, or none.
  std::vector<TitleMatch> meanings(std::string_view text) const;

 private:
  // Of two titles that match equally well, the earlier kind wins.
  enum class Kind { Occupation, Leaf, Common, Group };

  struct Title {
    std::string text;
    Kind kind;
    std::vector<int> words;
    std::vector<int> occupations;
  };
  struct Hit;

  void add(const std::string& text, Kind kind, std::vector<int> occupations);
  std::vector<Hit> hits(std::string_view text) const;
  std::vector<Hit> codeHits(std::string_view text) const;
  std::vector<Hit> titleHits(const std::vector<std::string>& words) const;
  std::vector<TitleMatch> matchesOf(const std::vector<Hit>& hits) const;

  std::vector<Title> titles_;
  std::unordered_map<std::string, int> vocabulary_;
  std::vector<std::pair<std::string, std::vector<int>>> codes_;
  std::vector<double> workers_;
};

}  // namespace greenline
