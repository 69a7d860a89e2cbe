#include "core/occupations/onet/ratings.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/base/text.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

// Levels run from 0 to 7, and a smaller gap is within the raters' disagreement.
constexpr double kLeastGap = 0.5;
// On O*NET's scale from 1 to 5, this is "important".
constexpr double kImportant = 3;
constexpr std::size_t kMostNamed = 3;

}  // namespace

void Ratings::add(const Table& table, OnetCodes& codes) {
  const std::size_t codeColumn = columnCalled(table, {kOnetCodeHeading});
  const std::size_t names = columnCalled(table, {"Element Name"});
  const std::size_t scales = columnCalled(table, {"Scale ID"});
  const auto suppressed = findColumnCalled(table, {"Recommend Suppress"});
  const Numbers values = table.numbers(columnCalled(table, {"Data Value"}));

  struct OfCodes {
    std::map<int, double> levels;
    std::map<int, double> importances;
  };
  std::map<std::string_view, OfCodes> ofElement;
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    if (std::isnan(values[row]) || (suppressed && trimmed(table.cell(row, *suppressed)) == "Y")) continue;
    const std::string_view scale = trimmed(table.cell(row, scales));
    if (scale != "LV" && scale != "IM") continue;
    OfCodes& element = ofElement[trimmed(table.cell(row, names))];
    (scale == "LV" ? element.levels : element.importances)[codes.codeAt(table, row, codeColumn)] = values[row];
  }
  for (const auto& [name, element] : ofElement) {
    elements_.push_back(
        {std::string(name), codes.byOccupation(element.levels), codes.byOccupation(element.importances)});
  }
}

std::optional<NeedsContrast> Ratings::contrast(int current, int other) const {
  std::vector<std::pair<double, const std::string*>> gaps;
  bool rated = false;
  for (const Element& element : elements_) {
    if (!element.levels[current] || !element.levels[other]) continue;
    rated = true;
    const double gap = *element.levels[other] - *element.levels[current];
    // A gap in something that neither job depends on tells a recruiter nothing.
    const bool matters = element.importances[gap > 0 ? other : current].value_or(kImportant) >= kImportant;
    if (matters && std::abs(gap) >= kLeastGap) gaps.emplace_back(gap, &element.name);
  }
  if (!rated) return std::nullopt;
  std::ranges::stable_sort(gaps, std::greater(), [](const auto& gap) { return std::abs(gap.first); });
  NeedsContrast contrast;
  for (const auto& [gap, name] : gaps) {
    std::vector<std::string>& named = gap > 0 ? contrast.more : contrast.less;
    if (named.size() < kMostNamed) named.push_back(*name);
  }
  return contrast;
}

}  // namespace greenline
