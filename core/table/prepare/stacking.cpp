#include "core/table/prepare/stacking.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"
#include "core/table/cells/column_values.h"
#include "core/table/cells/contents.h"
#include "core/table/cells/decimal_mark.h"
#include "core/table/limits.h"

namespace greenline {
namespace {

// Holds a column's name, and its place in each table that has it.
struct MatchedColumn {
  std::string name;
  std::vector<std::optional<std::size_t>> places;
};

// Columns that share a name in one table are matched in their order.
std::vector<MatchedColumn> matchColumns(std::span<const Table> tables) {
  std::vector<MatchedColumn> matched;
  std::map<std::pair<std::string, int>, std::size_t> placeOfName;
  for (std::size_t at = 0; at < tables.size(); ++at) {
    std::map<std::string, int> seen;
    bool sharesOne = at == 0;
    for (std::size_t column = 0; column < tables[at].columnNames().size(); ++column) {
      const std::string& name = tables[at].columnNames()[column];
      const auto [place, isNew] = placeOfName.try_emplace({folded(name), seen[folded(name)]++}, matched.size());
      if (isNew) matched.push_back({name, std::vector<std::optional<std::size_t>>(tables.size())});
      matched[place->second].places[at] = column;
      sharesOne = sharesOne || matched[place->second].places.front();
    }
    if (sharesOne) continue;
    throw DataError(
        fmt::format("{} has none of the columns of {}, so its rows cannot be added. Its columns are {}. Give "
                    "them the same names in both files.",
                    tables[at].name(), tables.front().name(), quotedList(tables[at].columnNames())));
  }
  return matched;
}

bool isSameFile(const Table& first, const Table& second) {
  std::error_code unknown;
  return !first.path().empty() && std::filesystem::equivalent(pathOf(first.path()), pathOf(second.path()), unknown);
}

// Files of one name are told apart by their sheets or their folders.
std::vector<std::string> labelsOf(std::span<const Table> tables) {
  std::vector<std::string> labels;
  for (const Table& table : tables) {
    std::string label = table.name();
    for (const Table& other : tables) {
      if (&other == &table) continue;
      if (isSameFile(table, other) && table.format().sheet == other.format().sheet)
        throw DataError(fmt::format("{} is given twice, so its rows would count twice. Leave one out.", table.name()));
      if (!sameName(other.name(), table.name())) continue;
      label = isSameFile(table, other) ? table.name() + ", " + table.format().sheet
                                       : textOf(pathOf(table.path()).parent_path().filename() / pathOf(table.name()));
    }
    labels.push_back(isListed(labels, label) ? fmt::format("{} ({})", label, labels.size() + 1) : label);
  }
  return labels;
}

bool hasMark(std::string_view cell) {
  return cell.find_first_of(".,") != std::string_view::npos && isNumber(cell);
}

class Stacker {
 public:
  Stacker(std::span<const Table> tables, const Monitor& monitor)
      : tables_(tables), monitor_(monitor), labels_(labelsOf(tables)), contents_(tables.front().contents()) {}

  Table stacked() {
    const std::vector<MatchedColumn> matched = matchColumns(tables_);
    for (std::size_t at = 1; at < tables_.size(); ++at) addOrigin(at);
    if (contents_.rowCount > kMaxRows || contents_.rowCount * matched.size() > kMaxCells)
      throw DataError("Together the files have more rows or cells than can be read. Add fewer of them.");
    contents_.columns.clear();
    contents_.columnNames.clear();
    for (const MatchedColumn& column : matched) add(column.name, stackedColumn(column));
    for (std::size_t at = 0; at < tables_.size(); ++at) pointOutAbsentColumns(matched, at);
    addFileColumn();
    return Table(std::make_shared<const Table::Contents>(std::move(contents_)));
  }

 private:
  void add(const std::string& name, Column column) {
    contents_.columnNames.push_back(name);
    contents_.columns.push_back(std::make_shared<const Column>(std::move(column)));
  }

  void addOrigin(std::size_t at) {
    auto origin = std::make_shared<Table::Contents>(tables_[at].contents());
    origin->columns.clear();
    origin->columnNames.clear();
    origin->name = labels_[at];
    for (const std::string& notice : origin->notices) contents_.notices.push_back(labels_[at] + ": " + notice);
    contents_.marks = {contents_.marks.point || origin->marks.point, contents_.marks.comma || origin->marks.comma};
    contents_.appended.push_back({contents_.rowCount, Table(std::move(origin))});
    contents_.rowCount += tables_[at].rowCount();
  }

  // A column has one decimal mark, which is decided by the first file's format.
  bool writeNumbersAlike(const MatchedColumn& matched) const {
    std::set<DecimalMark> marks;
    for (std::size_t at = 0; at < tables_.size(); ++at) {
      if (!matched.places[at]) continue;
      const Table::Contents& part = tables_[at].contents();
      const Column& cells = *part.columns[*matched.places[at]];
      std::size_t entry = 1;
      while (entry < cells.entries.size() && !hasMark(cells.entries[entry])) ++entry;
      if (entry == cells.entries.size()) continue;
      marks.insert(chooseDecimalMark(part, cells).mark);
      if (part.format.kind != contents_.format.kind || part.format.separator != contents_.format.separator)
        return false;
    }
    return marks.size() < 2;
  }

  // Throws if the file is ambiguous, since its own numbers cannot be read later.
  DecimalMark markOf(const Table& table, std::size_t column) const {
    const MarkChoice choice = chooseDecimalMark(table.contents(), *table.contents().columns[column]);
    if (choice.basis == MarkChoice::Basis::Unknown) readNumbers(table, column, monitor_);
    return choice.mark;
  }

  Column stackedColumn(const MatchedColumn& matched) {
    const bool rewritesNumbers = !writeNumbersAlike(matched);
    Column column;
    column.writtenByProgram = rewritesNumbers || contents_.format.kind != FileKind::Text;
    column.entryOfRow.reserve(contents_.rowCount);
    column.repeatsEarlierColumn = true;
    for (std::size_t at = 0; at < tables_.size(); ++at) {
      if (!matched.places[at]) {
        column.entryOfRow.resize(column.entryOfRow.size() + tables_[at].rowCount());
        continue;
      }
      const Column& cells = *tables_[at].contents().columns[*matched.places[at]];
      column.repeatsEarlierColumn = column.repeatsEarlierColumn && cells.repeatsEarlierColumn;
      if (column.description.empty()) column.description = cells.description;
      const std::uint32_t offset = column.entries.size() - 1;
      const DecimalMark mark = rewritesNumbers ? markOf(tables_[at], *matched.places[at]) : DecimalMark::Point;
      const std::set<std::string_view> relabelled = mergeLabels(column, cells, matched.name, at);
      for (std::size_t entry = 1; entry < cells.entries.size(); ++entry) {
        monitor_.throwIfCancelled();
        const std::string_view cell = cells.entries[entry];
        const auto number = rewritesNumbers && hasMark(cell) ? readNumber(cell, mark) : std::nullopt;
        column.entries.add(relabelled.contains(cell) ? std::string(cells.labelOf(cell))
                           : number                  ? formatNumber(*number)
                                                     : std::string(cell));
      }
      for (const std::uint32_t entry : cells.entryOfRow) column.entryOfRow.push_back(entry == 0 ? 0 : offset + entry);
    }
    return column;
  }

  // Returns the codes that mean something else in an earlier file, and so cannot stay codes.
  std::set<std::string_view> mergeLabels(Column& column, const Column& cells, const std::string& name, std::size_t at) {
    std::set<std::string_view> relabelled;
    for (const auto& [code, label] : cells.labelOfCode) {
      if (!sameName(column.labelOfCode.try_emplace(code, label).first->second, label)) relabelled.insert(code);
    }
    if (!relabelled.empty()) {
      contents_.notices.push_back(
          fmt::format("{} gives other labels to the codes in \"{}\", so those rows are matched by their labels.",
                      labels_[at], name));
    }
    return relabelled;
  }

  void pointOutAbsentColumns(const std::vector<MatchedColumn>& matched, std::size_t at) {
    std::vector<std::string> absent;
    for (const MatchedColumn& column : matched) {
      if (!column.places[at]) absent.push_back(column.name);
    }
    if (absent.empty()) return;
    contents_.notices.push_back(
        fmt::format("{} has no column {}, so its rows are blank there.", labels_[at], quotedList(absent, 8)));
  }

  void addFileColumn() {
    std::string name(kFileColumn);
    for (int number = 2; isListed(contents_.columnNames, name); ++number)
      name = fmt::format("{}_{}", kFileColumn, number);
    if (name != kFileColumn) {
      contents_.notices.push_back(
          fmt::format("There is a column \"{}\" already, so each row's file is named in \"{}\".", kFileColumn, name));
    }
    Column column;
    for (std::size_t at = 0; at < tables_.size(); ++at) {
      if (tables_[at].rowCount() > 0)
        column.entryOfRow.insert(column.entryOfRow.end(), tables_[at].rowCount(), column.entries.add(labels_[at]));
    }
    add(name, std::move(column));
  }

  std::span<const Table> tables_;
  const Monitor& monitor_;
  std::vector<std::string> labels_;
  Table::Contents contents_;
};

}  // namespace

Table stackTables(std::span<const Table> tables, const Monitor& monitor) {
  return tables.size() == 1 ? tables.front() : Stacker(tables, monitor).stacked();
}

Hashes hashesOfFiles(const Table& table) {
  Hashes hashes{{table.path(), table.hash()}};
  for (const StackedFile& file : table.contents().appended) hashes[file.origin.path()] = file.origin.hash();
  hashes.erase("");
  return hashes;
}

}  // namespace greenline
