#include "core/table/workbook/number_styles.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/table/cells/iso_dates.h"
#include "core/table/stored_numbers.h"

namespace greenline {

NumberStyle builtInStyle(std::size_t formatId) {
  const auto within = [formatId](std::size_t first, std::size_t last) { return first <= formatId && formatId <= last; };
  if (within(9, 10)) return NumberStyle::Percent;
  if (within(18, 21) || within(45, 47)) return NumberStyle::Time;
  return within(14, 22) || within(27, 36) || within(50, 58) || within(71, 81) ? NumberStyle::Date : NumberStyle::Plain;
}

NumberStyle styleOfFormatCode(std::string_view code) {
  // Leaves out literal text, colours, conditions and locales.
  std::string symbols;
  for (std::size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
    const char c = code[at];
    if (c == '"' || c == '[') {
      const std::size_t end = std::min(code.find(c == '"' ? '"' : ']', at + 1), code.size());
      const std::string_view inside = code.substr(at + 1, end - at - 1);
      if (c == '[' && inside.find_first_not_of("hHmMsS") == std::string_view::npos) symbols += 'h';
      at = end;
    } else if (c == '\\' || c == '_' || c == '*') {
      ++at;
    } else {
      symbols += c;
    }
  }
  symbols = folded(symbols);
  const auto hasAny = [&](std::string_view letters) { return symbols.find_first_of(letters) != std::string::npos; };
  if (symbols.starts_with("general") || symbols.starts_with("standard")) return NumberStyle::Plain;
  if (hasAny("dy")) return NumberStyle::Date;
  if (hasAny("hs")) return NumberStyle::Time;
  if (hasAny("m")) return NumberStyle::Date;
  return hasAny("%") ? NumberStyle::Percent : NumberStyle::Plain;
}

std::string styledNumber(double value, NumberStyle style, bool countsFrom1904) {
  if (style == NumberStyle::Plain) return fifteenDigitText(value);
  if (style == NumberStyle::Percent) return fifteenDigitText(value * 100) + "%";
  if (style == NumberStyle::Time) return isoTime(value * kSecondsPerDay);
  // The 1900 system counts a 29 February 1900 that never was, as day 60.
  const double dayOf1970 = countsFrom1904 ? 24'107 : value < 60 ? 25'568 : 25'569;
  return isoDate((value - dayOf1970) * kSecondsPerDay, value != std::floor(value));
}

}  // namespace greenline
