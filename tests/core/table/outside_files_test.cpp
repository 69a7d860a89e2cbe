// Other people's files, which are not part of the project. These tests are skipped where they are absent.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/base/format.h"
#include "core/table/load.h"
#include "core/table/stored_numbers.h"
#include "tests/support/table_cells.h"

namespace greenline {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

class OutsideFiles : public testing::Test {
 protected:
  void SetUp() override {
    if (!fs::exists(root_)) GTEST_SKIP() << root_ << " is absent";
  }
  Table load(const std::string& path, const ReadOptions& options = {}) const {
    return loadTable({.path = (root_ / path).string(), .options = options});
  }

  const fs::path root_ = fs::path(GREENLINE_SOURCE_DIR) / "../shared/outside";
};

// Dates lose a time of midnight, and numbers their noise beyond 15 digits, or single precision if that is all they had.
std::string comparable(std::string cell, bool single) {
  if (const auto number = parseNumber(cell)) return fifteenDigitText(single ? static_cast<float>(*number) : *number);
  if (cell == "NaN" || cell == "#NULL!") return "";
  if (cell.size() > 10 && cell[10] == 'T' && cell[4] == '-') cell[10] = ' ';
  for (const std::string_view end : {".000000", " 00:00:00"}) {
    if (cell.ends_with(end)) cell.resize(cell.size() - end.size());
  }
  return cell == "0:00:00" ? "00:00:00" : cell;
}

Cells comparable(Cells cells, bool single = false) {
  for (auto& row : cells) {
    for (std::string& cell : row) cell = comparable(cell, single);
  }
  return cells;
}

Cells cellsOfJson(const json& rows) {
  Cells cells;
  for (const json& row : rows) {
    cells.emplace_back();
    for (const json& cell : row) {
      cells.back().push_back(cell.is_null()     ? ""
                             : cell.is_string() ? cell.get<std::string>()
                             : cell == true     ? "TRUE"
                             : cell == false    ? "FALSE"
                                                : cell.dump());
    }
  }
  return cells;
}

Cells withoutEmptyColumns(Cells cells) {
  for (std::size_t column = cells[0].size(); column-- > 0;) {
    if (std::any_of(cells.begin(), cells.end(), [&](const auto& row) { return !row[column].empty(); })) continue;
    for (auto& row : cells) row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
  }
  return cells;
}

TEST_F(OutsideFiles, CsvSpectrum) {
  for (const auto& file : fs::directory_iterator(root_ / "formats/csv-spectrum/json")) {
    const Table table = load("formats/csv-spectrum/csvs/" + file.path().stem().string() + ".csv");
    json rows = json::array();
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
      for (const std::string& name : table.columnNames()) rows[row][name] = table.cell(row, table.column(name));
    }
    EXPECT_EQ(rows, json::parse(std::ifstream(file.path()))) << file;
  }
}

TEST_F(OutsideFiles, Workbooks) {
  for (const auto& file : fs::directory_iterator(root_ / "formats/xlsx")) {
    if (file.path().extension() != ".xlsx") continue;
    const std::string name = file.path().filename().string();
    const json sheets = json::parse(std::ifstream(root_ / "formats/derived-expected" / (name + ".json")));
    for (const auto& [sheet, rows] : sheets.items()) {
      if (rows.empty()) continue;
      Cells expected = withoutEmptyColumns(cellsOfJson(rows));
      if (name == "deaths.xlsx") expected = {expected.begin() + 4, expected.end() - 4};
      const Table table = load("formats/xlsx/" + name, {.sheet = sheet});
      Cells cells = cellsOf(table);
      if (table.format().headerLine == 0) cells.erase(cells.begin());
      EXPECT_EQ(comparable(cells), comparable(expected)) << name << sheet;
    }
  }
}

TEST_F(OutsideFiles, HavenFiles) {
  for (const auto& file : fs::directory_iterator(root_ / "formats/haven")) {
    if (file.path().extension() == ".md") continue;
    const std::string name = file.path().filename().string();
    json expected = json::parse(std::ifstream(root_ / "formats/derived-expected" / (name + ".json")));
    const Table table = load("formats/haven/" + name);
    for (std::size_t row = 0; row < expected["rows"].size(); ++row) {
      for (std::size_t column = 0; column < expected["columns"].size(); ++column) {
        const std::string variable = expected["columns"][column];
        json& cell = expected["rows"][row][column];
        for (const json& range : expected["missing_ranges"][variable])
          cell = cell >= range["lo"] && cell <= range["hi"] ? json() : cell;
        for (const json& tag : expected["missing_user_values"][variable]) cell = cell == tag ? json() : cell;
        const json& label = expected["value_labels"][variable][cell.dump()];
        EXPECT_EQ(table.label(row, column), label.is_null() ? "" : label.get<std::string>()) << name;
      }
    }
    expected["rows"].insert(expected["rows"].begin(), expected["columns"]);
    const bool single = name.ends_with(".dta");
    EXPECT_EQ(comparable(cellsOf(table), single), comparable(cellsOfJson(expected["rows"]), single)) << name;
  }
}

TEST_F(OutsideFiles, PyreadstatFiles) {
  const std::pair<std::string, std::string> kTwins[] = {{"sample.sav", "sample.csv"},
                                                        {"sample.dta", "sample.csv"},
                                                        {"sample_missing.sav", "sample_missing.csv"},
                                                        {"missing_test.sav", "missing_sav_unformatted.csv"},
                                                        {"missing_test.dta", "missing_unformatted.csv"}};
  for (const auto& [file, twin] : kTwins) {
    EXPECT_EQ(comparable(cellsOf(load("formats/pyreadstat/" + file))),
              comparable(cellsOf(load("formats/pyreadstat/" + twin, {.headerLine = 1}))))
        << file;
  }
}

TEST_F(OutsideFiles, RowsDeletedInSas) {
  const std::string folder = "formats/statistics-faults/sas_deleted/";
  EXPECT_EQ(comparable(cellsOf(load(folder + "all_rand_normal_with_deleted2.sas7bdat")), true),
            comparable(cellsOf(load(folder + "all_rand_normal_with_deleted2.csv")), true));
  EXPECT_THAT([&] { load(folder + "comp_deleted.sas7bdat"); }, refusesWith("deleted"));
}

TEST_F(OutsideFiles, GovernmentWorkbooks) {
  const Table survey = load("occupations/cpsaat11_2022.xlsx");
  EXPECT_EQ(survey.rowCount(), 595);
  EXPECT_EQ(survey.column("Women"), 2);
  EXPECT_EQ(load("occupations/median-earnings-2016-final.xlsx").rowCount(), 558);
  EXPECT_EQ(load("occupations/soc_structure_2018.xlsx").rowCount(), 23 + 98 + 459 + 867);
}

}  // namespace
}  // namespace greenline
