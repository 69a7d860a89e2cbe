#include "core/table/cells/iso_dates.h"

#include <fmt/format.h>

#include <chrono>
#include <cmath>

namespace greenline {

std::string isoDate(double seconds, bool withTime) {
  constexpr double kYear0 = -62'167'219'200;
  constexpr double kYear10000 = 253'402'300'800;
  if (std::isnan(seconds) || seconds < kYear0 || seconds >= kYear10000) return "invalid date";
  seconds = std::round(seconds * 1000) / 1000;
  const double days = std::floor(seconds / kSecondsPerDay);
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(static_cast<int>(days)))};
  const std::string text = fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  return withTime ? text + " " + isoTime(seconds - days * kSecondsPerDay) : text;
}

std::string isoTime(double seconds) {
  if (!(std::abs(seconds) < 1e12)) return "invalid time";
  const long long milliseconds = std::llround(std::abs(seconds) * 1000);
  const long long whole = milliseconds / 1000;
  const std::string text =
      fmt::format("{}{:02}:{:02}:{:02}", seconds < 0 ? "-" : "", whole / 3600, whole / 60 % 60, whole % 60);
  return milliseconds % 1000 == 0 ? text : fmt::format("{}.{:03}", text, milliseconds % 1000);
}

}  // namespace greenline
