#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/occupations/titles/title_list.h"

namespace greenline {

// Says how a typed word is taken for a word of the list.
enum class WordLikeness { Same, Misspelt, Unfinished, Related };

struct WordReading {
  WordId word;
  WordLikeness likeness;
  double credit;  // This is the part of the word's weight that such a match earns.
};

struct TypedWord {
  std::vector<WordReading> readings;
  double weight = 0;
  bool head = false;
  bool clutter = false;
  bool aside = false;  // It stands apart from the job's name, as in "Nurse - ICU".
};

// Holds what a user typed, with each word weighed and looked up.
struct TypedTitle {
  // No job's name is longer, and the limit keeps a pasted page quick.
  static constexpr std::size_t kMostWords = 24;

  TypedTitle(std::string_view text, const TitleList& list);

  std::vector<TypedWord> words;
  // This is set for a lone word that cannot settle a job: a role that many share, or a short one that seems misspelt.
  bool vague = false;
};

}  // namespace greenline
