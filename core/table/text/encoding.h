#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/table/data_source.h"

namespace greenline {

// What a byte order mark declares; the mark is removed.
std::optional<Encoding> takeByteOrderMark(std::string& head);
// Recognises UTF-16 without a mark by the zero bytes of its Latin letters and digits.
std::optional<Encoding> guessUtf16(std::string_view head);

// The position of the first byte that is not UTF-8, or npos.
std::size_t findInvalidUtf8(std::string_view text);
void appendUtf8(char32_t character, std::string& text);

std::string fromWindows1252(std::string_view text);
// Converts only the lines that are not UTF-8, so a file pasted together from both reads right.
std::string withWindows1252Lines(std::string_view text);
// Moves the whole characters of `raw` to the end of `text`. A broken one becomes U+FFFD.
void drainUtf16(std::string& raw, Encoding encoding, std::string& text);

}  // namespace greenline
