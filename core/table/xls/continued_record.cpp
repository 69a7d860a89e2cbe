#include "core/table/xls/continued_record.h"

#include <unicode/unistr.h>

namespace greenline {

std::string ContinuedRecord::takeText() {
  constexpr unsigned kWide = 1;
  constexpr unsigned kHasPhoneticGuide = 4;
  constexpr unsigned kHasFormatting = 8;
  const std::size_t length = takeNumber(2);
  std::size_t flags = takeNumber(1);
  std::size_t trailingBytes = (flags & kHasFormatting) != 0 ? 4 * takeNumber(2) : 0;
  if ((flags & kHasPhoneticGuide) != 0) trailingBytes += takeNumber(4);

  icu::UnicodeString characters;
  for (std::size_t index = 0; index < length; ++index) {
    // Each record says anew whether its characters take one byte or two.
    if (moveOnIfUsedUp()) flags = takeNumber(1);
    characters.append(static_cast<char16_t>(takeNumber((flags & kWide) != 0 ? 2 : 1)));
  }
  for (; trailingBytes > 0; --trailingBytes) takeNumber(1);
  std::string text;
  return characters.toUTF8String(text);
}

bool ContinuedRecord::moveOnIfUsedUp() {
  if (offset_ < piece_.size()) return false;
  piece_ = takeNext_();
  offset_ = 0;
  return true;
}

std::size_t ContinuedRecord::takeNumber(std::size_t bytes) {
  std::size_t number = 0;
  for (std::size_t index = 0; index < bytes; ++index) {
    moveOnIfUsedUp();
    number |= std::size_t{piece_.at<std::uint8_t>(offset_++)} << 8 * index;
  }
  return number;
}

}  // namespace greenline
