#include "core/table/option_names.h"

#include <fmt/format.h>
#include <unicode/ucnv.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/base/text.h"

namespace greenline {
namespace {

constexpr std::pair<char, std::string_view> kSeparatorNames[] = {{',', "comma"}, {';', "semicolon"}, {'\t', "tab"},
                                                                 {'|', "bar"},   {' ', "space"},     {'\t', "\\t"}};
// These are in the order of Encoding's enumerators.
constexpr std::string_view kEncodingNames[] = {"utf-8", "utf-16le", "utf-16be", "windows-1252"};
constexpr std::pair<DecimalMark, std::string_view> kMarkNames[] = {
    {DecimalMark::Point, "point"}, {DecimalMark::Comma, "comma"}, {DecimalMark::Point, "."}, {DecimalMark::Comma, ","}};
constexpr std::pair<FileKind, std::string_view> kKindNames[] = {{FileKind::Text, "text"},
                                                                {FileKind::Workbook, "xlsx"},
                                                                {FileKind::Spss, "SPSS"},
                                                                {FileKind::Stata, "Stata"},
                                                                {FileKind::Sas, "SAS"}};
constexpr std::pair<Packing, std::string_view> kPackingNames[] = {
    {Packing::None, "none"}, {Packing::Gzip, "gzip"}, {Packing::Zip, "zip"}};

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

// Returns the best known name of the ICU converter that goes by this alias, or nothing if none does.
std::string usualName(const char* alias) {
  UErrorCode status = U_ZERO_ERROR;
  const auto converterOf = [&](const char* name) -> std::string_view {
    const char* converter = name == nullptr ? nullptr : ucnv_getAlias(name, 0, &status);
    return converter == nullptr ? "" : converter;
  };
  const std::string converter(converterOf(alias));
  if (converter.empty()) return {};
  for (const char* standard : {"MIME", "IANA", "WINDOWS"}) {
    // Several converters may claim one standard name.
    const char* name = ucnv_getStandardName(converter.c_str(), standard, &status);
    if (converterOf(name) == converter) return folded(name);
  }
  return folded(converter);
}

// An Encoding's value is its index in this list.
const std::vector<std::string>& allEncodingNames() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all(std::begin(kEncodingNames), std::end(kEncodingNames));
    for (int index = 0; index < ucnv_countAvailable(); ++index) all.push_back(usualName(ucnv_getAvailableName(index)));
    return all;
  }();
  return names;
}

}  // namespace

std::string separatorName(char separator) {
  const std::string_view name = nameIn(kSeparatorNames, separator);
  return name.empty() ? std::string(1, separator) : std::string(name);
}

char parseSeparator(std::string_view name) {
  if (name.size() == 1 && name.find_first_of("\"\r\n") != 0 && (name[0] & 0x80) == 0) return name[0];
  return valueIn(kSeparatorNames, name, "The separator is comma, semicolon, tab, bar, space or one character");
}

std::string_view encodingName(Encoding encoding) {
  const auto index = static_cast<std::size_t>(encoding);
  return index < std::size(kEncodingNames) ? kEncodingNames[index] : std::string_view(allEncodingNames().at(index));
}

Encoding parseEncoding(std::string_view name) {
  const std::string wanted = folded(name);
  // Files said to be Latin-1 often hold the quotes and the euro sign that Windows added to it.
  if (wanted == "latin1") return Encoding::Windows1252;
  // Listing ICU's converters loads them all, which the usual encodings need not wait for.
  if (const auto* found = std::ranges::find(kEncodingNames, wanted); found != std::end(kEncodingNames))
    return static_cast<Encoding>(found - std::begin(kEncodingNames));
  const std::vector<std::string>& names = allEncodingNames();
  if (const auto found = std::ranges::find(names, usualName(wanted.c_str())); found != names.end())
    return static_cast<Encoding>(found - names.begin());
  throw UsageError(fmt::format(
      "The encoding is a name that ICU knows, such as utf-8, utf-16le, windows-1252 or shift_jis, not \"{}\".", name));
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

std::string_view fileFormatName(const FileFormat& format) {
  return format.workbookKind == WorkbookKind::Xls ? "xls" : fileKindName(format.kind);
}

std::string_view packingName(Packing packing) {
  return nameIn(kPackingNames, packing);
}

}  // namespace greenline
