#include "core/import/column_wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/base/count_of.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/import/roles.h"
#include "core/table/cells/contents.h"

namespace greenline {
namespace {

std::string valuesPhrase(const ColumnSummary& column) {
  return column.distinct ? countOf(*column.distinct, "value") : "many values";
}

std::string commonestPhrase(const ColumnSummary& column) {
  constexpr std::size_t kMostNamed = 4;
  std::vector<std::string> parts;
  for (const CategoryCount& value : std::span(column.categories).first(std::min(kMostNamed, column.categories.size())))
    parts.push_back(fmt::format("{} ({})", quotedCell(value.name), formatCount(static_cast<double>(value.rows))));
  if (parts.empty()) return column.examples;
  return fmt::format("{}{}", fmt::join(parts, ", "), parts.size() < column.categories.size() ? " and others" : "");
}

bool readsAsRange(const ColumnSummary& column) {
  return column.range && (!column.labelled || column.categories.empty());
}

}  // namespace

std::string captionOf(const ColumnSummary& column) {
  if (column.type == ColumnType::Empty) return "empty";
  if (column.type == ColumnType::Date) return "dates";
  if (!readsAsRange(column)) return valuesPhrase(column);
  const auto brief = [](double end) {
    return formatNumber(std::abs(end) < 0.001 ? end : std::round(end * 1000) / 1000);
  };
  return brief(column.range->low) + " to " + brief(column.range->high);
}

std::string descriptionOf(const ColumnSummary& column) {
  const std::string name =
      column.description.empty() ? column.name : fmt::format("{} ({})", column.name, excerpt(column.description));
  if (column.type == ColumnType::Empty) return fmt::format("{} is empty.", name);
  const std::string missing =
      column.missing == 0 ? "None is missing." : fmt::format("Missing in {}.", countOf(column.missing, "row"));
  if (!readsAsRange(column))
    return fmt::format("{} has {}: {}. {}", name, valuesPhrase(column), commonestPhrase(column), missing);
  return fmt::format("{} has numbers from {}{}. {}", name, column.examples,
                     column.type == ColumnType::Mixed ? ", and some words" : "", missing);
}

std::vector<std::string> notesOn(const ColumnSummary& column) {
  std::vector<std::string> notes = column.notices;
  if (column.wordsAreAmounts && column.type == ColumnType::Text)
    notes.insert(notes.begin(), "To use this column as a score, recode its values as numbers.");
  return notes;
}

std::optional<std::size_t> columnToLookAt(const Preview& preview, const Request& request) {
  std::optional<std::size_t> unused;
  for (std::size_t index = 0; index < preview.columns.size(); ++index) {
    if (notesOn(preview.columns[index]).empty()) continue;
    if (roleOf(request, preview.columns[index].name) != Role::Unused) return index;
    if (!unused) unused = index;
  }
  return unused;
}

}  // namespace greenline
