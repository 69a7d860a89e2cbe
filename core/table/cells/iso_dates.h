#pragma once

#include <string>

// Dates become ISO 8601 text, which no score column accepts.
namespace greenline {

inline constexpr double kSecondsPerDay = 86'400;

// Formats seconds since the start of 1970 as 2026-01-31, followed by the time of day if `withTime`.
std::string isoDate(double seconds, bool withTime);
// Gives text such as 09:30:00. A duration may have more than 24 hours.
std::string isoTime(double seconds);

}  // namespace greenline
