#include "core/table/cells/cell_text.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <string>

#include "core/base/text.h"

namespace greenline {
namespace {

using Signs = std::span<const std::string_view>;

constexpr std::string_view kCurrencies[] = {"$", "€", "£",   "¥",  "₹",  "₩",  "₽", "₺",   "₪",   "₫",   "₱",
                                            "₦", "¢", "US$", "R$", "C$", "A$", "CHF", "EUR", "USD", "GBP", "zł"};
constexpr std::string_view kMinuses[] = {"-", "\u2212"};
constexpr std::string_view kSpaces[] = {" ", "\u00A0", "\u202F", "\u2009"};
constexpr std::string_view kApostrophes[] = {"'", "\u2019"};

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

std::string_view takeDigits(std::string_view& text) {
  const std::string_view digits = text.substr(0, std::find_if_not(text.begin(), text.end(), isDigit) - text.begin());
  text.remove_prefix(digits.size());
  return digits;
}

bool take(std::string_view& text, std::string_view sign) {
  if (!text.starts_with(sign)) return false;
  text.remove_prefix(sign.size());
  return true;
}

bool takeAny(std::string_view& text, Signs signs) {
  if (text.empty() || isDigit(text[0])) return false;
  return std::any_of(signs.begin(), signs.end(), [&](std::string_view sign) { return take(text, sign); });
}

void skipSpaces(std::string_view& text) {
  while (takeAny(text, kSpaces)) {
  }
}

std::optional<double> readPlain(std::string_view text, char decimalMark) {
  double value = 0;
  const char* end = text.data() + text.size();
  const fast_float::parse_options options(fast_float::chars_format::general, decimalMark);
  const auto result = fast_float::from_chars_advanced(text.data(), end, value, options);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(value)) return std::nullopt;
  return value + 0.0;  // Adding 0 turns -0 into 0.
}

// Moves the digits before the decimal mark to `plain`. Groups have three digits, or two before the last as in India.
bool takeWholePart(std::string_view& text, std::string_view thousandsMark, std::string& plain) {
  const std::string_view first = takeDigits(text);
  plain += first;
  std::size_t lastGroup = 0;
  for (;;) {
    std::string_view rest = text;
    if (!take(rest, thousandsMark) && !takeAny(rest, kSpaces) && !takeAny(rest, kApostrophes)) break;
    const std::string_view group = takeDigits(rest);
    if (group.empty()) break;
    if (group.size() != 3 && (group.size() != 2 || lastGroup == 3 || first.size() > 2)) return false;
    lastGroup = group.size();
    plain += group;
    text = rest;
  }
  return lastGroup == 0 || (lastGroup == 3 && !first.empty() && first.size() <= 3 && first[0] != '0');
}

std::optional<double> readDecorated(std::string_view text, char decimalMark) {
  bool currency = takeAny(text, kCurrencies);
  skipSpaces(text);
  const bool bracketed = text.ends_with(')') && take(text, "(");
  if (bracketed) text.remove_suffix(1);
  const bool negative = bracketed || takeAny(text, kMinuses);
  if (!negative) take(text, "+");
  currency = currency || takeAny(text, kCurrencies);
  skipSpaces(text);

  // Accountants put negative amounts in brackets, but a bare (1) is as likely to point at a footnote.
  if (bracketed && !currency && text.find_first_of(".,") == std::string_view::npos) return std::nullopt;
  std::string plain = negative ? "-" : "";
  if (!takeWholePart(text, decimalMark == '.' ? "," : ".", plain)) return std::nullopt;
  if (take(text, {&decimalMark, 1})) plain.append(".").append(takeDigits(text));
  if (text.size() > 1 && (text[0] == 'e' || text[0] == 'E') && text[1] != 'U') {
    plain += text.substr(0, 2);
    text.remove_prefix(2);
    plain += takeDigits(text);
  }
  skipSpaces(text);
  if (!currency && !take(text, "%")) takeAny(text, kCurrencies);
  return text.empty() ? readPlain(plain, '.') : std::nullopt;
}

}  // namespace

std::optional<double> readNumber(std::string_view cell, DecimalMark mark) {
  const char decimalMark = mark == DecimalMark::Point ? '.' : ',';
  if (const auto value = readPlain(cell, decimalMark)) return value;
  if (std::none_of(cell.begin(), cell.end(), isDigit)) return std::nullopt;
  return readDecorated(trimmed(cell), decimalMark);
}

std::optional<double> readTypedNumber(std::string_view text) {
  const std::optional<double> withPoint = readNumber(text, DecimalMark::Point);
  return withPoint ? withPoint : readNumber(text, DecimalMark::Comma);
}

bool isNumber(std::string_view cell) {
  return readTypedNumber(cell).has_value();
}

bool isPlainlyDoubtful(std::string_view cell) {
  if (cell.starts_with('-')) cell.remove_prefix(1);
  const bool leadingZero = cell.starts_with('0');
  const std::size_t whole = takeDigits(cell).size();
  if (leadingZero || whole == 0 || whole > 3 || cell.size() != 4 || (cell[0] != '.' && cell[0] != ',')) return false;
  return std::all_of(cell.begin() + 1, cell.end(), isDigit);
}

bool isUsualMissingCode(std::string_view cell) {
  constexpr std::size_t kLongest = 6;
  cell = trimmed(cell);
  return cell.size() <= kLongest && std::ranges::count(kUsualMissingCodes, folded(cell)) > 0;
}

bool isDate(std::string_view cell) {
  cell = trimmed(cell);
  const std::size_t first = takeDigits(cell).size();
  if (first == 0 || cell.empty()) return false;
  const std::string_view mark = cell.substr(0, 1);
  cell.remove_prefix(1);
  const std::size_t second = takeDigits(cell).size();
  if (mark == ":") return second == 2 && (cell.empty() || cell[0] == ':');
  if ((mark != "-" && mark != "/" && mark != ".") || second == 0 || second > 2 || !take(cell, mark)) return false;
  const std::size_t third = takeDigits(cell).size();
  const bool yearAtAnEnd = (first == 4 && (third == 1 || third == 2)) || (first <= 2 && (third == 2 || third == 4));
  return yearAtAnEnd && (cell.empty() || cell[0] == ' ' || cell[0] == 'T');
}

}  // namespace greenline
