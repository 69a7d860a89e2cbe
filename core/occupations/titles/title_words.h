#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace greenline {

// Holds a word of a job title as it is compared: in lower case, in the singular and spelled out.
struct TitleWord {
  std::string text;
  // Commas, dashes, brackets and words such as "of" divide a title into parts. Only their order means anything.
  int part = 0;
  bool clutter = false;
  bool plural = false;
  bool beforeSlash = false;
  bool afterOf = false;  // It completes the name, as in "Doctor of Pharmacy".
};

// Returns the words that may say what a job is. "Architects, except naval" is not about anything naval.
std::vector<TitleWord> wordsOfTitle(std::string_view text);

// Returns what is left of a word without its endings, so that "welder" and "welding" agree.
std::string_view stemOfWord(std::string_view word);

}  // namespace greenline
