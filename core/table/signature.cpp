#include "core/table/signature.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"

namespace greenline {
namespace {

using namespace std::string_view_literals;

constexpr std::pair<std::string_view, Signature> kSignatures[] = {
    {"PK\x03\x04", Signature::Zip},
    {"PK\x05\x06", Signature::Zip},
    {"\x1F\x8B", Signature::Gzip},
    {"\xD0\xCF\x11\xE0", Signature::CompoundFile},
    {"$FL2", Signature::Sav},
    {"$FL3", Signature::Sav},
    {"<stata_dta>", Signature::Dta},
    {"\0\0\0\0\0\0\0\0\0\0\0\0\xC2\xEA\x81\x60"sv, Signature::Sas7bdat},
    {"HEADER RECORD*******LIB", Signature::Xport},
};

constexpr std::string_view kUnpack = "Unpack it, and open the table inside.";
constexpr std::string_view kExport = "Export the table as CSV from the program that made it.";
constexpr UnreadableKind kRData{"an R data file (rds or RData)", "In R, save the table with write.csv."};
constexpr UnreadableKind kEarlyExcel{"a worksheet from Excel 4 or earlier (xls)"};
constexpr UnreadableKind kArff{"an ARFF file", "In Weka, save the table as CSV."};

struct UnreadableMark {
  std::string_view bytes;
  UnreadableKind kind;
  std::size_t offset = 0;
};

constexpr UnreadableMark kUnreadable[] = {
    {"PAR1\x15", {"a Parquet file", kExport}},
    {"ARROW1\0"sv, {"an Arrow or Feather file", kExport}},
    {"FEA1\0"sv, {"a Feather file", kExport}},
    {"Obj\x01", {"an Avro file", kExport}},
    {"\x89HDF", {"an HDF5 file", kExport}},
    {"MATLAB 5.0 MAT", {"a MATLAB file", kExport}},
    {"\x80\x04\x95", {"a Python pickle", kExport}},
    {"\x80\x05\x95", {"a Python pickle", kExport}},
    {"SQLite format 3", {"an SQLite database", kExport}},
    {"\0\x01\0\0Standard "sv, {"an Access database", kExport}},
    {"X\n\0\0\0"sv, kRData},
    {"RDX2\n", kRData},
    {"RDX3\n", kRData},
    {"\x09\x00\x04\x00"sv, kEarlyExcel},
    {"\x09\x02\x06\x00"sv, kEarlyExcel},
    {"\x09\x04\x06\x00"sv, kEarlyExcel},
    {"**COMPRESSED**",
     {"a SAS file made by PROC CPORT", "In SAS, restore it with PROC CIMPORT, and open the sas7bdat file."}},
    {"\xC2\xEA\x81\x63", {"a SAS catalogue of labels", "Open the sas7bdat file beside it."}, 12},
    {"ENCRYPTEDSAV", {"an SPSS file with a password", "Save a copy without the password."}, 36},
    {"7z\xBC\xAF\x27\x1C", {"a 7z archive", kUnpack}},
    {"Rar!\x1A\x07", {"a RAR archive", kUnpack}},
    {"ustar\0"sv, {"a tar archive", kUnpack}, 257},
    {"ustar  \0"sv, {"a tar archive", kUnpack}, 257},
    {"1AY&SY", {"compressed with bzip2", kUnpack}, 4},
    {"\xFD\x37zXZ", {"compressed with xz", kUnpack}},
    {"\x28\xB5\x2F\xFD", {"compressed with Zstandard", kUnpack}},
    {"%PDF", {"a PDF document"}},
    {"\x89PNG", {"an image"}},
    {"\xFF\xD8\xFF", {"an image"}},
    {"<?xml", {"XML"}},
    {"<!DOCTYPE", {"a web page"}},
    {"<!doctype", {"a web page"}},
    {"<html", {"a web page"}},
    {"{\\rtf", {"a rich text document"}},
};

// Before Stata 13, a file starts with a version, a byte order and a 1.
bool isOldStata(std::string_view head) {
  return head.size() > 3 && head[0] >= 104 && head[0] <= 115 && (head[1] == 1 || head[1] == 2) && head[2] == 1;
}

// An ARFF file declares its relation after comments, which may be longer than the head.
bool isArff(std::string_view head, const std::string& name) {
  if (head.starts_with("\xEF\xBB\xBF")) head.remove_prefix(3);
  for (head = trimmed(head); head.starts_with('%');)
    head = trimmed(head.substr(std::min(head.find('\n'), head.size())));
  return head.empty() ? folded(name).ends_with(".arff") : sameName(head.substr(0, 10), "@relation");
}

}  // namespace

Signature signatureOf(std::string_view head, const std::string& name) {
  for (const auto& [start, signature] : kSignatures) {
    if (head.starts_with(start)) return signature;
  }
  if (isOldStata(head)) return Signature::Dta;
  if (folded(name).ends_with(".por")) return Signature::Por;
  for (const auto& [bytes, kind, offset] : kUnreadable) {
    if (offset < head.size() && head.substr(offset).starts_with(bytes)) refuseKind(name, kind);
  }
  if (isArff(head, name)) refuseKind(name, kArff);
  return Signature::Text;
}

void refuseKind(const std::string& name, const UnreadableKind& kind) {
  throw DataError(fmt::format("{} is {}, which cannot be read. {}", name, kind.what, kind.remedy));
}

}  // namespace greenline
