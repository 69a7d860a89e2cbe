#include <gmock/gmock.h>
#include <readstat.h>

#include <random>

#include "core/analysis/samples.h"
#include "core/base/format.h"
#include "core/pool/figures.h"
#include "core/suggest/suggest.h"
#include "core/table/load.h"
#include "core/table/option_names.h"
#include "tests/support/scratch.h"
#include "tests/support/table_cells.h"
#include "tests/support/workbook_writer.h"

namespace greenline {
namespace {

// Every score and group of the pool, and the best alternative.
auto resultOf(const Table& table, Request request) {
  request.effort = {.top = 1, .frontier = false};
  request.limits.maxConditions = 1;
  const Pool pool = buildPool(table, request);
  std::vector<std::vector<double>> levels;
  std::vector<std::vector<Rank>> ranks;
  for (const Score& score : pool.scores) {
    levels.push_back(score.levels);
    ranks.push_back(score.ranks);
  }
  std::vector<double> changed;
  for (const RuleFigures& figures : suggestRules(pool, request).suggestions) changed.push_back(figures.changed);
  const RuleFigures current = measureCurrent(pool, request);
  return std::tuple(pool.rows.read, pool.rows.used, pool.groupOfRow, levels, ranks, current.selected, current.focus,
                    changed);
}

// One random way of saving a table as text.
class Resaver {
 public:
  explicit Resaver(unsigned seed) : random_(seed) {}

  std::string text(const Cells& cells, std::size_t groupColumn) {
    std::string text = chance(4) ? "sep=" + separator_ + lineEnd_ : "";
    if (chance(2)) text += "Données de l'année" + lineEnd_ + separator_ + lineEnd_;
    for (const auto& row : cells) {
      for (std::size_t column = 0; column < row.size(); ++column) {
        text += (column > 0 ? separator_ : "") + respelt(row[column], column == groupColumn);
      }
      text += (trailing_ ? separator_ : "") + lineEnd_ + (chance(500) ? lineEnd_ : "");
    }
    return encoded(chance(2) ? text + lineEnd_ + "Source: our own records" : text);
  }

 private:
  bool chance(unsigned oneIn) { return random_() % oneIn == 0; }
  std::string pick(const std::vector<std::string>& choices) { return choices[random_() % choices.size()]; }

  std::string respelt(std::string cell, bool isGroup) {
    if (parseNumber(cell)) {
      if (decimalComma_) std::replace(cell.begin(), cell.end(), '.', ',');
      cell = unit_ == "$" ? unit_ + cell : cell + unit_;
    } else if (cell.empty() && !isGroup) {
      cell = missing_;
    } else if (chance(20)) {
      for (char& letter : cell) letter = static_cast<char>(std::toupper(letter));
    }
    if (chance(20)) cell = " " + cell + " ";
    return quoteAll_ || cell.find(separator_) != std::string::npos ? '"' + cell + '"' : cell;
  }

  // The only letter outside ASCII is é.
  std::string encoded(const std::string& utf8) {
    const unsigned encoding = random_() % 5;
    if (encoding < 2) return (encoding == 0 ? "\xEF\xBB\xBF" : "") + utf8;
    std::string bytes = encoding == 2 ? "" : encoding == 3 ? "\xFF\xFE" : "\xFE\xFF";
    for (const char c : utf8) {
      if (c == '\xC3') continue;
      if (encoding == 4) bytes += '\0';
      bytes += c == '\xA9' ? '\xE9' : c;
      if (encoding == 3) bytes += '\0';
    }
    return bytes;
  }

  std::mt19937 random_;
  std::string separator_ = pick({",", ";", "\t", "|"});
  std::string lineEnd_ = pick({"\n", "\r\n", "\r"});
  std::string missing_ = pick({"", "NA", "N/A", ".", "#NULL!", "#N/A", "-99"});
  std::string unit_ = pick({"", "", "%", "$"});
  bool decimalComma_ = chance(2);
  bool quoteAll_ = chance(3);
  bool trailing_ = chance(3);
};

// Numbers in single precision where the format has it, and words as labelled codes where it has labels.
std::string statisticsFileOf(const Table& table, decltype(&readstat_begin_writing_dta) begin, bool labelled) {
  std::string bytes;
  const std::unique_ptr<readstat_writer_t, decltype(&readstat_writer_free)> owner(readstat_writer_init(),
                                                                                  readstat_writer_free);
  readstat_writer_t* writer = owner.get();
  readstat_set_data_writer(writer, [](const void* data, std::size_t size, void* out) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    return static_cast<ssize_t>(size);
  });
  const readstat_type_t numberType = begin == readstat_begin_writing_dta ? READSTAT_TYPE_FLOAT : READSTAT_TYPE_DOUBLE;
  std::vector<std::optional<Categories>> words;
  for (const std::string& name : table.columnNames()) {
    const std::size_t column = words.size();
    const auto& categories =
        words.emplace_back(parseNumber(table.cell(0, column)) ? std::nullopt : std::optional(table.categories(column)));
    readstat_variable_t* variable =
        readstat_add_variable(writer, name.c_str(), categories && !labelled ? READSTAT_TYPE_STRING : numberType,
                              categories && !labelled ? 32 : 8);
    if (!categories || !labelled) continue;
    const bool stata = numberType == READSTAT_TYPE_FLOAT;
    readstat_label_set_t* labels =
        readstat_add_label_set(writer, stata ? READSTAT_TYPE_INT32 : READSTAT_TYPE_DOUBLE, name.c_str());
    for (int code = 0; code < std::ssize(categories->names); ++code) {
      const char* label = categories->names[code].c_str();
      stata ? readstat_label_int32_value(labels, code, label) : readstat_label_double_value(labels, code, label);
    }
    readstat_variable_set_label_set(variable, labels);
  }
  EXPECT_EQ(begin(writer, &bytes, static_cast<long>(table.rowCount())), READSTAT_OK);
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    readstat_begin_row(writer);
    for (std::size_t column = 0; column < words.size(); ++column) {
      const readstat_variable_t* variable = readstat_get_variable(writer, static_cast<int>(column));
      const std::string cell(table.cell(row, column));
      const double value = words[column] ? (*words[column])[row] : parseNumber(cell).value_or(0);
      if (words[column] && !labelled) {
        readstat_insert_string_value(writer, variable, cell.c_str());
      } else if (cell.empty()) {
        readstat_insert_missing_value(writer, variable);
      } else if (numberType == READSTAT_TYPE_FLOAT) {
        readstat_insert_float_value(writer, variable, static_cast<float>(value));
      } else {
        readstat_insert_double_value(writer, variable, value);
      }
    }
    readstat_end_row(writer);
  }
  EXPECT_EQ(readstat_end_writing(writer), READSTAT_OK);
  return bytes;
}

TEST(Resaving, NoTextDialectChangesAResult) {
  for (const Sample& sample : samples()) {
    const Table clean = loadTable(sample.work.data);
    const Cells cells = cellsOf(clean);
    const auto expected = resultOf(clean, sample.work.request);
    for (unsigned seed = 0; seed < 16; ++seed) {
      const std::string text = Resaver(seed).text(cells, clean.column(sample.work.request.pool.group));
      EXPECT_TRUE(resultOf(parseTable(text, "t", {.missingCodes = {"-99"}}), sample.work.request) == expected)
          << sample.name << seed;
    }
  }
}

TEST(Resaving, NorDoesAnotherFormat) {
  const Scratch scratch;
  for (const Sample& sample : samples()) {
    const Table clean = loadTable(sample.work.data);
    const auto expected = resultOf(clean, sample.work.request);
    const std::pair<FileKind, std::string> kFiles[] = {
        {FileKind::Workbook, zipOf(workbookParts({{"s", rowsXmlOf({{"A title"}, {}}) + rowsXmlOf(cellsOf(clean))}}))},
        {FileKind::Stata, statisticsFileOf(clean, readstat_begin_writing_dta, true)},
        {FileKind::Spss, statisticsFileOf(clean, readstat_begin_writing_sav, true)},
        {FileKind::Sas, statisticsFileOf(clean, readstat_begin_writing_sas7bdat, false)},
        {FileKind::Sas, statisticsFileOf(clean, readstat_begin_writing_xport, false)}};
    for (const auto& [kind, bytes] : kFiles) {
      const Table table = loadTable({.path = scratch.write("no extension", bytes)});
      EXPECT_EQ(table.format().kind, kind);
      EXPECT_TRUE(resultOf(table, sample.work.request) == expected) << sample.name << static_cast<int>(kind);
    }
  }
}

TEST(Resaving, AStatisticsFileMayBeWrongAboutItsEncoding) {
  const Scratch scratch;
  std::string bytes = statisticsFileOf(parseTable("x,g\n1,Krak?w\n2,Gda?sk\n"), readstat_begin_writing_xport, false);
  bytes.replace(bytes.find("Krak?w"), 6, "Krak\xF3w").replace(bytes.find("Gda?sk"), 6, "Gda\xF1sk");
  DataSource source{.path = scratch.write("a.xpt", bytes)};
  EXPECT_EQ(loadTable(source).cell(0, 1), "Kraków");
  source.options.encoding = parseEncoding("ibm-5346");
  EXPECT_EQ(loadTable(source).cell(1, 1), "Gdańsk");
  source.options.encoding = Encoding::Utf8;
  EXPECT_THAT([&] { loadTable(source); }, refusesWith("a.xpt", "Krak", "--encoding"));
}

TEST(Resaving, ALabelledColumnIsAmountsAndCategoriesAndACutFileIsRefused) {
  const Scratch scratch;
  const std::string bytes = statisticsFileOf(parseTable("x,g\n47.84,low\n1,high\n"), readstat_begin_writing_dta, true);
  const Table table = loadTable({.path = scratch.write("a.dta", bytes)});
  EXPECT_EQ(table.numbers(0)[0], 47.84);
  EXPECT_EQ(table.numbers(1)[1], 1);
  EXPECT_EQ(table.label(1, 1), "high");
  EXPECT_EQ(table.categories(1).find("HIGH"), 1);
  EXPECT_EQ(table.categories(1).find("1.0"), 1);
  EXPECT_THAT([&] { loadTable({.path = scratch.write("b.dta", bytes.substr(0, bytes.size() / 2))}); },
              refusesWith("b.dta", "Stata"));
}

}  // namespace
}  // namespace greenline
