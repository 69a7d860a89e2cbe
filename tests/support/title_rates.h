#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "core/occupations/occupation_data.h"

namespace greenline {

// Counts what comes of titles whose codes are known.
struct TitleRates {
  double titles = 0;
  double takenRight = 0;  // It is taken without asking, and is right.
  double takenWrong = 0;
  double offeredFirst = 0;  // The user is asked, and the first choice is right.
  double offeredLater = 0;

  // Any of the codes, which spaces separate, is right.
  void add(const OccupationData& data, std::string_view title, const std::string& codes) {
    std::vector<int> right;
    std::istringstream words(codes);
    for (std::string code; words >> code;) {
      if (const auto entry = data.hierarchy.find(code))
        std::ranges::copy(data.workforce.under(*entry), std::back_inserter(right));
    }
    const std::vector<TitleMatch> meanings = data.meaningsOf(title);
    const auto found = std::ranges::find_first_of(meanings, right, {}, &TitleMatch::occupation);
    ++titles;
    if (isSettled(meanings)) {
      ++(found == meanings.end() ? takenWrong : takenRight);
    } else if (found != meanings.end()) {
      ++(found == meanings.begin() ? offeredFirst : offeredLater);
    }
  }
};

// The table has the columns title and codes.
inline TitleRates ratesOfTitles(const OccupationData& data, const Table& table) {
  TitleRates rates;
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    rates.add(data, table.cell(row, table.column("title")), std::string(table.cell(row, table.column("codes"))));
  }
  return rates;
}

}  // namespace greenline
