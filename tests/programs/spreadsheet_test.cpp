#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>

#include "core/base/format.h"
#include "core/rule/derive.h"
#include "core/rule/evaluate.h"
#include "core/rule/translate.h"
#include "tests/programs/shell.h"
#include "tests/support/random_rules.h"
#include "tests/support/scratch.h"
#include "tests/support/workbook_writer.h"

namespace greenline {
namespace {

std::string asXml(const std::string& text) {
  return std::regex_replace(std::regex_replace(text, std::regex("&"), "&amp;"), std::regex("<"), "&lt;");
}

std::string lettersOf(std::size_t column) {
  return (column < 26 ? "" : lettersOf(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

// Unlike the parts that Greenline's reader needs, these are all that a spreadsheet program asks for.
std::string workbookOf(const std::string& rowsXml) {
  const std::string types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const auto relation = [&](const char* type, const char* target) {
    return fmt::format(R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
                       R"(<Relationship Id="a" Type="{}/{}" Target="{}"/></Relationships>)",
                       types, type, target);
  };
  const char* space = R"(xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main")";
  return zipOf(
      {{"[Content_Types].xml",
        R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Override PartName="/xl/workbook.xml" )"
        R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/></Types>)"},
       {"_rels/.rels", relation("officeDocument", "xl/workbook.xml")},
       {"xl/_rels/workbook.xml.rels", relation("worksheet", "sheet.xml")},
       {"xl/workbook.xml",
        fmt::format(R"(<workbook {} xmlns:r="{}"><sheets><sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>)",
                    space, types)},
       {"xl/sheet.xml", fmt::format("<worksheet {}><sheetData>{}</sheetData></worksheet>", space, rowsXml)}});
}

// Puts each formula beside the first row of data, for the program to fill down. Every fifth number is stored as text,
// if that is asked for.
std::string sheetXml(const RandomRules::Rows& rows, const std::vector<std::string>& formulas, bool someAsText) {
  std::string xml;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    xml += fmt::format(R"(<row r="{}">)", row + 1);
    std::size_t column = 0;
    const auto opening = [&] { return fmt::format(R"(<c r="{}{}")", lettersOf(column++), row + 1); };
    for (const std::string& cell : rows[row]) {
      const bool isNumber = row > 0 && parseNumber(cell) && (!someAsText || (row + column) % 5 != 0);
      xml +=
          opening() + (cell.empty() ? "/>"
                       : isNumber   ? "><v>" + cell + "</v></c>"
                                    : R"( t="inlineStr"><is><t xml:space="preserve">)" + asXml(cell) + "</t></is></c>");
    }
    for (std::size_t at = 0; row > 0 && at < formulas.size(); ++at) {
      const std::string body = row > 1 ? "/>"
                                       : fmt::format(R"( ref="{0}2:{0}{1}">{2}</f>)", lettersOf(column), rows.size(),
                                                     asXml(formulas[at].substr(1)));
      xml += fmt::format(R"({}><f t="shared" si="{}"{}</c>)", opening(), at, body);
    }
    xml += "</row>";
  }
  return xml;
}

class LibreOffice : public testing::Test {
 protected:
  void add(const RandomRules::Rows& rows, DataSource source, const std::vector<Rule>& rules, bool fromWorkbook) {
    source.path = fromWorkbook ? scratch_.write("data.xlsx", workbookOf(sheetXml(rows, {}, true)))
                               : scratch_.write("data.csv", RandomRules::csvOf(rows));
    Sheet& sheet = sheets_.emplace_back(Sheet{loadDerived(source), {}, rows.front().size()});
    std::vector<std::string> formulas;
    for (const Rule& rule : rules) {
      const std::string formula = ruleAsFormula(rule, source, sheet.table);
      // A longer one comes with a warning.
      if (formula.size() > 8192) continue;
      formulas.push_back(formula);
      sheet.rules.push_back(rule);
    }
    scratch_.write(fmt::format("sheet{}.xlsx", sheets_.size() - 1), workbookOf(sheetXml(rows, formulas, fromWorkbook)));
  }

  // Returns how many formulas were compared.
  std::size_t expectTheSameRows() const {
    outputOf(
        fmt::format("cd '{0}' && soffice '-env:UserInstallation=file://{0}/profile' --headless "
                    "--convert-to 'csv:Text - txt - csv (StarCalc):44,34,76' sheet*.xlsx",
                    scratch_.path(".")));
    std::size_t compared = 0;
    for (std::size_t index = 0; index < sheets_.size(); ++index) {
      const auto& [table, rules, firstColumn] = sheets_[index];
      const Table results = parseTable(scratch_.read(fmt::format("sheet{}.csv", index)), "results", {.headerLine = 1});
      for (std::size_t at = 0; at < rules.size(); ++at, ++compared) {
        std::string expected;
        std::string found;
        for (const std::uint8_t selected : decide(table, rules[at]).selected) expected += std::to_string(selected);
        for (std::size_t row = 0; row < results.rowCount(); ++row) found += results.cell(row, firstColumn + at);
        EXPECT_EQ(found, expected) << index << ": " << formatRule(rules[at]);
      }
    }
    return compared;
  }

 private:
  struct Sheet {
    Table table;
    std::vector<Rule> rules;
    std::size_t firstColumn;
  };
  Scratch scratch_;
  std::vector<Sheet> sheets_;
};

TEST_F(LibreOffice, SelectsTheSameRows) {
  for (unsigned seed = 0; seed < 16; ++seed) {
    RandomRules random(seed);
    const RandomRules::Rows rows = random.rows(24);
    const DataSource source = random.sourceNumber(seed);
    std::vector<Rule> rules(40);
    for (std::size_t at = 0; at < rules.size(); ++at) rules[at] = random.rule(static_cast<int>(at % 3));
    add(rows, source, rules, seed % 8 < 4);
  }
  EXPECT_GT(expectTheSameRows(), 520);
}

TEST_F(LibreOffice, RanksLongDecimalsAndReadsPercentSigns) {
  RandomRules::Rows rows{{"gpa", "school", "rate"}};
  for (int pupil = 1; pupil <= 12; ++pupil)
    rows.push_back({formatNumber(pupil / 3.0 - 2.0 / 3), "North", fmt::format("{}.1%", pupil)});
  add(rows, {.ranks = {{"rank", "gpa", "school"}}},
      {parseRule("rank <= 10"), parseRule("top 25% by gpa within school"), parseRule("rate > 7.1"),
       parseRule("(rate + gpa) >= 9")},
      true);
  EXPECT_EQ(expectTheSameRows(), 4);
}

}  // namespace

}  // namespace greenline
