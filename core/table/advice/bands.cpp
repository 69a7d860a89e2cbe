#include "core/table/advice/bands.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "core/base/format.h"
#include "core/base/range.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"

namespace greenline {
namespace {

// The shape is the text with # for each number, and without spaces and units.
struct BandText {
  std::string shape;
  std::vector<double> numbers;

  bool isOneOf(std::initializer_list<std::string_view> shapes) const { return std::ranges::count(shapes, shape) > 0; }
  bool isClosed() const {
    return isOneOf({"#-#", "#–#", "#—#", "#to#", "#-<#", "#–<#", "#to<#", "#tounder#", "#tolessthan#", "between#and#",
                    "[#,#)", "(#,#]", "[#,#]", "(#,#)"}) &&
           numbers[0] < numbers[1];
  }
};

BandText readBandText(std::string_view cell) {
  constexpr std::string_view kDigits = "0123456789";
  const std::string text = folded(cell);
  // In an interval such as [10,20) the comma parts the two ends.
  const std::string_view inNumber = text.starts_with('[') || text.starts_with('(') ? "0123456789." : "0123456789.,";
  BandText band;
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] == '#') return {};
    if (kDigits.find(text[at]) == std::string_view::npos) {
      band.shape += text[at++];
      continue;
    }
    const std::size_t end = text.find_last_of(kDigits, text.find_first_not_of(inNumber, at)) + 1;
    const std::optional<double> number = readTypedNumber(std::string_view(text).substr(at, end - at));
    if (!number) return {};
    const bool thousands = end < text.size() && text[end] == 'k';
    band.numbers.push_back(thousands ? 1000 * *number : *number);
    band.shape += '#';
    at = end + (thousands ? 1 : 0);
  }
  for (const std::string_view unit : {" ", "%", "$", "€", "£", "years", "year", "yrs", "points"}) {
    for (std::size_t at = band.shape.find(unit); at != std::string::npos; at = band.shape.find(unit, at))
      band.shape.erase(at, unit.size());
  }
  return band;
}

// Gives 1 for 95 and 0.1 for 3.5.
double lastPlaceOf(double number) {
  const std::string text = formatNumber(number);
  const std::size_t point = text.find('.');
  return point == std::string::npos ? 1 : std::pow(10.0, -static_cast<double>(text.size() - point - 1));
}

std::optional<double> valueInBand(const BandText& band, const std::vector<Range>& closed) {
  if (band.isClosed()) return (band.numbers[0] + band.numbers[1]) / 2;
  if (band.numbers.size() != 1) return std::nullopt;
  const double limit = band.numbers.front();
  const auto nearest =
      std::ranges::min_element(closed, {}, [&](Range it) { return std::abs((it.low + it.high) / 2 - limit); });
  const double halfWidth = nearest == closed.end() ? 0 : (nearest->high - nearest->low) / 2;
  const double pastLimit = halfWidth > 0 ? halfWidth : lastPlaceOf(limit);
  const auto below = [&](double step) { return limit > 0 ? std::max(limit - step, limit / 2) : limit - step; };
  if (band.isOneOf({"<#", "under#", "below#", "lessthan#", "fewerthan#"})) return below(pastLimit);
  if (band.isOneOf({">#", "over#", "above#", "morethan#", "greaterthan#"})) return limit + pastLimit;
  if (band.isOneOf({"<=#", "≤#", "upto#", "#orless", "#orfewer", "#orunder", "#andunder", "#orbelow", "#andbelow"}))
    return below(halfWidth);
  if (band.isOneOf(
          {">=#", "≥#", "#+", "#ormore", "#orover", "#andover", "#orabove", "#andabove", "#andup", "#orolder"}))
    return limit + halfWidth;
  return std::nullopt;
}

}  // namespace

std::vector<std::optional<double>> valuesInBands(std::span<const std::string> cells) {
  std::vector<BandText> bands(cells.size());
  std::ranges::transform(cells, bands.begin(), readBandText);
  std::vector<Range> closed;
  for (const BandText& band : bands) {
    if (band.isClosed()) closed.push_back({band.numbers[0], band.numbers[1]});
  }
  std::vector<std::optional<double>> values;
  for (const BandText& band : bands) {
    const std::optional<double> value = valueInBand(band, closed);
    values.push_back(value ? std::optional(std::round(*value * 1e9) / 1e9) : std::nullopt);
  }
  return values;
}

}  // namespace greenline
