#include "core/table/option_names.h"

#include <fmt/format.h>

#include <utility>

#include "core/base/text.h"

namespace greenline {
namespace {

constexpr std::pair<char, std::string_view> kSeparatorNames[] = {{',', "comma"}, {';', "semicolon"}, {'\t', "tab"},
                                                                 {'|', "bar"},   {' ', "space"},     {'\t', "\\t"}};
constexpr std::pair<Encoding, std::string_view> kEncodingNames[] = {{Encoding::Utf8, "utf-8"},
                                                                    {Encoding::Utf16LittleEndian, "utf-16le"},
                                                                    {Encoding::Utf16BigEndian, "utf-16be"},
                                                                    {Encoding::Windows1252, "windows-1252"},
                                                                    {Encoding::Utf8, "utf8"},
                                                                    {Encoding::Windows1252, "cp1252"},
                                                                    {Encoding::Windows1252, "latin1"}};
constexpr std::pair<DecimalMark, std::string_view> kMarkNames[] = {
    {DecimalMark::Point, "point"}, {DecimalMark::Comma, "comma"}, {DecimalMark::Point, "."}, {DecimalMark::Comma, ","}};
constexpr std::pair<FileKind, std::string_view> kKindNames[] = {{FileKind::Text, "text"},
                                                                {FileKind::Workbook, "xlsx"},
                                                                {FileKind::Spss, "SPSS"},
                                                                {FileKind::Stata, "Stata"},
                                                                {FileKind::Sas, "SAS"}};

std::string_view nameIn(const auto& names, auto wanted) {
  for (const auto& [value, name] : names) {
    if (value == wanted) return name;
  }
  return {};
}

auto valueIn(const auto& names, std::string_view wanted, std::string_view choices) {
  for (const auto& [value, name] : names) {
    if (sameName(name, wanted)) return value;
  }
  throw UsageError(fmt::format("{}, not \"{}\".", choices, wanted));
}

}  // namespace

std::string separatorName(char separator) {
  const std::string_view name = nameIn(kSeparatorNames, separator);
  return name.empty() ? std::string(1, separator) : std::string(name);
}

char parseSeparator(std::string_view name) {
  if (name.size() == 1 && name.find_first_of("\"\r\n") != 0 && (name[0] & 0x80) == 0) return name[0];
  return valueIn(kSeparatorNames, name, "The separator is comma, semicolon, tab, bar or one character");
}

std::string_view encodingName(Encoding encoding) {
  return nameIn(kEncodingNames, encoding);
}

Encoding parseEncoding(std::string_view name) {
  return valueIn(kEncodingNames, name, "The encoding is utf-8, utf-16le, utf-16be or windows-1252");
}

std::string_view decimalMarkName(DecimalMark mark) {
  return nameIn(kMarkNames, mark);
}

DecimalMark parseDecimalMark(std::string_view name) {
  return valueIn(kMarkNames, name, "The decimal mark is point or comma");
}

std::string_view fileKindName(FileKind kind) {
  return nameIn(kKindNames, kind);
}

}  // namespace greenline
