#include "core/table/cells/date_formats.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <regex>

#include "core/base/text.h"
#include "core/table/cells/iso_dates.h"

namespace greenline {
namespace {

using enum DateFormat::Shape;

constexpr double kStartOf1960 = -3'653 * kSecondsPerDay;
constexpr double kEveOfGregorianCalendar = -141'428 * kSecondsPerDay;
constexpr int kStataWeeks = 52;

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::any_of(starts.begin(), starts.end(), [&](std::string_view start) { return text.starts_with(start); });
}

DateFormat stataFormat(std::string format) {
  std::erase(format, '-');
  if (startsWithAny(format, {"%td", "%d"})) return {Date, kStartOf1960, kSecondsPerDay};
  if (format.starts_with("%tchh") && format.find_first_of("dny") == std::string::npos) return {TimeOfDay, 0, 0.001};
  if (format.starts_with("%tc")) return {DateAndTime, kStartOf1960, 0.001};
  for (const auto& [start, parts] : {std::pair("%tw", kStataWeeks), {"%tm", 12}, {"%tq", 4}, {"%th", 2}}) {
    if (format.starts_with(start)) return {.shape = PartOfYear, .partsPerYear = parts};
  }
  return {};
}

DateFormat spssFormat(std::string_view format) {
  if (startsWithAny(format, {"datetime", "ymdhms"})) return {DateAndTime, kEveOfGregorianCalendar};
  if (startsWithAny(format, {"date", "adate", "edate", "jdate", "sdate", "qyr", "moyr", "wkyr"}))
    return {Date, kEveOfGregorianCalendar};
  return {startsWithAny(format, {"time", "dtime", "mtime"}) ? Time : NoDate};
}

// Users name formats of their own, so only SAS's whole names count.
DateFormat sasFormat(const std::string& name) {
  static const std::regex kDateAndTime("datetime|dateampm|dtdate|mdyampm|(e|b|is)8601d[tnz]|nldatm(ap|dt|[lmswz])?");
  static const std::regex kDate(
      "date|(yymmdd|mmddyy|ddmmyy|yymm|mmyy|yyqr?)[bcdnps]?|monyy|yymon|julian|(word|week)dat[ex]|(e|b|is)8601da|"
      "nldate(md|mn|wn|y[mqrw]|[lmsw])?");
  static const std::regex kTime("time|timeampm|hhmm|mmss|tod|(e|b|is)8601tm");
  if (std::regex_match(name, kDateAndTime)) return {DateAndTime, kStartOf1960};
  if (std::regex_match(name, kDate)) return {Date, kStartOf1960, kSecondsPerDay};
  return {std::regex_match(name, kTime) ? Time : NoDate};
}

}  // namespace

std::string DateFormat::isoText(double value) const {
  if (shape == Time) return isoTime(value);
  if (shape == TimeOfDay)
    return isoTime(value * secondsPerUnit - std::floor(value * secondsPerUnit / kSecondsPerDay) * kSecondsPerDay);
  if (shape != PartOfYear) return isoDate(epoch + value * secondsPerUnit, shape == DateAndTime);
  const double years = std::floor(value / partsPerYear);
  const double part = std::floor(value) - years * partsPerYear;
  if (partsPerYear == kStataWeeks) return fmt::format("{:04.0f}-W{:02.0f}", 1960 + years, part + 1);
  return fmt::format("{:04.0f}-{:02.0f}-01", 1960 + years, 1 + part * 12 / partsPerYear);
}

DateFormat dateFormatOf(FileKind kind, std::string_view displayFormat) {
  const std::string format = folded(displayFormat);
  return kind == FileKind::Stata  ? stataFormat(format)
         : kind == FileKind::Spss ? spssFormat(format)
                                  : sasFormat(sasFormatName(format));
}

std::string sasFormatName(std::string_view displayFormat) {
  return folded(displayFormat.substr(0, displayFormat.find_last_not_of("0123456789. ") + 1));
}

}  // namespace greenline
