#include "core/table/signature.h"

#include <fmt/format.h>

#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"

namespace greenline {
namespace {

using namespace std::string_view_literals;

constexpr std::pair<std::string_view, Signature> kSignatures[] = {
    {"PK\x03\x04", Signature::Zip},
    {"$FL2", Signature::Sav},
    {"$FL3", Signature::Sav},
    {"<stata_dta>", Signature::Dta},
    {"\0\0\0\0\0\0\0\0\0\0\0\0\xC2\xEA\x81\x60"sv, Signature::Sas7bdat},
    {"HEADER RECORD*******LIB", Signature::Xport},
};

constexpr std::pair<std::string_view, std::string_view> kUnreadable[] = {
    {"\xD0\xCF\x11\xE0", "an old Excel workbook (xls), or one with a password"},
    {"%PDF", "a PDF document"},
    {"\x1F\x8B", "compressed with gzip"},
    {"PAR1\x15", "a Parquet file"},
    {"SQLite format 3", "an SQLite database"},
    {"\x89PNG", "an image"},
    {"\xFF\xD8\xFF", "an image"},
    {"<?xml", "XML"},
    {"<!DOCTYPE", "a web page"},
    {"<!doctype", "a web page"},
    {"<html", "a web page"},
    {"{\\rtf", "a rich text document"},
};

// Before Stata 13, a file starts with a version, a byte order and a 1.
bool isOldStata(std::string_view head) {
  return head.size() > 3 && head[0] >= 104 && head[0] <= 115 && (head[1] == 1 || head[1] == 2) && head[2] == 1;
}

}  // namespace

Signature signatureOf(std::string_view head, const std::string& name) {
  for (const auto& [start, signature] : kSignatures) {
    if (head.starts_with(start)) return signature;
  }
  if (isOldStata(head)) return Signature::Dta;
  if (folded(name).ends_with(".por")) return Signature::Por;
  for (const auto& [start, what] : kUnreadable) {
    if (!head.starts_with(start)) continue;
    throw DataError(
        fmt::format("{} is {}, which cannot be read. Save the table as plain CSV in UTF-8, or as xlsx.", name, what));
  }
  return Signature::Text;
}

}  // namespace greenline
