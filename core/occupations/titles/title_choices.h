#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/occupations/title_index.h"
#include "core/occupations/titles/title_list.h"

namespace greenline {

// Holds each occupation that matches once, with the best first. The first few are what the text may mean.
struct TitleChoices {
  std::vector<TitleMatch> matches;
  std::size_t meanings = 0;
};

// Ranks the occupations for a typed title, and decides whether the first can be taken without asking.
TitleChoices choicesForTitle(std::string_view text, const TitleList& list);

}  // namespace greenline
