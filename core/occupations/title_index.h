#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/occupations/titles/title_list.h"
#include "core/occupations/workforce.h"

namespace greenline {

struct TitleMatch {
  int occupation = 0;
  std::string title;  // This title or code matched. It need not be the occupation's name.
  bool sure = true;   // If this is false, the user must be asked, even where there is no other match.
};

struct TitleChoices;

// Finds occupations by title or code, whatever the case, plurals, word order, abbreviations, small typing errors or
// clutter such as "Senior" and "Remote". Any number of threads may search at once, but not while titles are being
// added.
class TitleIndex {
 public:
  TitleIndex(const Hierarchy& hierarchy, const Workforce& workforce);

  // Adds the built-in everyday titles.
  void addCommonTitles(const Hierarchy& hierarchy, const Workforce& workforce);
  // Adds further titles from the columns soc_code and title, from the BLS direct match title file, or from one of
  // O*NET's tables of titles. Returns how many were passed over because the hierarchy lacks their code.
  std::size_t addTitles(const Table& table, const Hierarchy& hierarchy, const Workforce& workforce);
  static bool holdsTitles(const Table& table);

  // Returns each occupation that matches once, beginning with the meanings. Words may be unfinished.
  std::vector<TitleMatch> search(std::string_view text) const;
  // Returns the occupations that `text` stands for: one that is sure, or the choices, or none.
  std::vector<TitleMatch> meanings(std::string_view text) const;

 private:
  struct Code {
    std::string text;
    std::string bare;
    std::vector<int> occupations;
  };

  TitleChoices choices(std::string_view text) const;

  TitleList titles_;
  std::vector<Code> codes_;
};

}  // namespace greenline
