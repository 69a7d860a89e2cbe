#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace greenline {

// Further values stand for ICU's other encodings. They come from parseEncoding(), and only their names are stable.
enum class Encoding { Utf8, Utf16LittleEndian, Utf16BigEndian, Windows1252 };
enum class DecimalMark { Point, Comma };

// Names a line that is not data: a line of a text file, or a row of any other, counted from 1.
struct SkippedLine {
  std::size_t line = 0;
  std::string opening;  // Unless this is empty, the line is dropped only if its first filled cell, trimmed, equals it.

  bool operator==(const SkippedLine&) const = default;
};

// Whatever is left unset is decided from the file.
struct ReadOptions {
  std::optional<char> separator;
  std::optional<Encoding> encoding;
  std::optional<DecimalMark> decimalMark;
  std::optional<std::size_t> headerLine;  // Lines count from 1, and 0 says that there is no header.
  std::string sheet;
  std::vector<std::string> missingCodes;
  std::vector<SkippedLine> skippedLines{};

  bool operator==(const ReadOptions&) const = default;
};

// Describes a derived column: the percentile from the top of `score` within each category of `within`.
struct RankColumn {
  std::string name;
  std::string score;
  std::string within;
  bool lowerScoreIsBetter = false;

  bool operator==(const RankColumn&) const = default;
};

// Describes a computed column, whose formula is written as in a rule. A test gives yes or no.
struct DefinedColumn {
  std::string name;
  std::string formula;
  // If there are any, the column holds groups in place of numbers. These rise, and each starts a group after the first.
  std::vector<double> bandStarts{};

  bool operator==(const DefinedColumn&) const = default;
};

// Pairs a value of a column with the text that takes its place. Values match as groups do, and numbers by their value.
struct Recode {
  std::string column;
  std::string from;
  std::string to;

  bool operator==(const Recode&) const = default;
};

struct ColumnName {
  std::string inFile;
  std::string shown;

  bool operator==(const ColumnName&) const = default;
};

struct AppendedFile {
  std::string path;
  ReadOptions options;  // Its codes for missing are not used: those of the first file hold for all.

  bool operator==(const AppendedFile&) const = default;
};

// Says where a table comes from and how to read it: a file, or a built-in sample.
struct DataSource {
  std::string path;    // The path is in UTF-8.
  std::string sample;  // With no path, this names a file for builtinFile().
  ReadOptions options;
  std::vector<RankColumn> ranks;
  std::vector<DefinedColumn> definitions{};
  // These steps come before the derived columns, in this order. Every later one calls a column by its shown name.
  std::vector<AppendedFile> appended{};
  std::vector<ColumnName> columnNames{};
  std::vector<Recode> recodes{};     // The value is read as the text, and an empty text is missing.
  std::vector<Recode> valueNames{};  // The value is only shown as the text, as with a value label.

  bool empty() const { return path.empty() && sample.empty(); }
  bool operator==(const DataSource&) const = default;
};

}  // namespace greenline
