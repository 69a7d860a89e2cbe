#include "core/table/table.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/table/cells/column_values.h"
#include "core/table/cells/contents.h"

namespace greenline {

Table::Table(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

const std::string& Table::name() const {
  return contents_->name;
}

const std::string& Table::path() const {
  return contents_->path;
}

const std::string& Table::hash() const {
  return contents_->hash;
}

std::size_t Table::rowCount() const {
  return contents_->rowCount;
}

const std::vector<std::string>& Table::columnNames() const {
  return contents_->columnNames;
}

const std::vector<std::string>& Table::notices() const {
  return contents_->notices;
}

const FileFormat& Table::format() const {
  return contents_->format;
}

const std::vector<SkippedLine>& Table::skippedLines() const {
  return contents_->skippedLines;
}

std::optional<std::size_t> Table::findColumn(std::string_view name) const {
  const std::string wanted = folded(name);
  std::optional<std::size_t> found;
  for (std::size_t index = 0; index < columnNames().size(); ++index) {
    if (folded(columnNames()[index]) != wanted) continue;
    if (found && contents_->columns[index]->repeatsEarlierColumn) continue;
    if (found) {
      throw DataError(
          fmt::format("{}: the column name \"{}\" is ambiguous: columns {} and {} both have it. Rename one.",
                      format().headerLine > 0 ? contents_->placeOfLine(format().headerLine) : this->name(), name,
                      *found + 1, index + 1));
    }
    found = index;
  }
  return found;
}

std::size_t Table::column(std::string_view name) const {
  if (const auto found = findColumn(name)) return *found;
  const auto nearest = nearestName(name, columnNames());
  throw DataError(fmt::format("{} has no column \"{}\".{} Its columns are {}.", this->name(), name,
                              nearest ? fmt::format(" Did you mean \"{}\"?", *nearest) : "",
                              quotedList(columnNames())));
}

bool Table::isRenamed(std::size_t column) const {
  return column < contents_->namesInFile.size() && contents_->namesInFile[column] != contents_->columnNames[column];
}

const std::string& Table::description(std::size_t column) const {
  return contents_->columns[column]->description;
}

std::string_view Table::cell(std::size_t row, std::size_t column) const {
  return (*contents_->columns[column])[row];
}

std::string_view Table::label(std::size_t row, std::size_t column) const {
  return contents_->columns[column]->labelOf(cell(row, column));
}

std::size_t Table::lineOf(std::size_t row) const {
  const std::size_t file = contents_->fileOf(row);
  if (file == 0) return contents_->lines.lineOf(row);
  return contents_->appended[file - 1].origin.lineOf(row - contents_->appended[file - 1].firstRow);
}

std::string Table::placeOf(std::size_t row) const {
  const std::size_t file = contents_->fileOf(row);
  return (file == 0 ? *contents_ : contents_->appended[file - 1].origin.contents()).placeOfLine(lineOf(row));
}

Numbers Table::numbers(std::size_t column) const {
  return readNumbers(*this, column, {});
}

Categories Table::categories(std::size_t column) const {
  return readCategories(*this, column, {});
}

}  // namespace greenline
