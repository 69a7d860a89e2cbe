#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/table/prepare/summary.h"

// Users' own sheets seldom have the headings that a reader looks for. They say which column is which, and the columns
// are then given those headings, as display names.
namespace greenline {

// Describes one thing that a column may hold.
struct SheetRole {
  enum class Holds { Text, Numbers, NumbersOfGroup };

  std::string label;
  // The reader knows these, and a matched column gets the first. For a group, the group's name follows it.
  std::vector<std::string> headings;
  std::vector<std::string> hints;  // A heading with a word that starts so probably has the role.
  Holds holds = Holds::Text;

  bool isOfGroup() const { return holds == Holds::NumbersOfGroup; }
};

struct SheetKind {
  std::string flag;              // This matches the columns on the command line.
  std::vector<SheetRole> roles;  // Where a heading hints at several, the last is proposed.
  // A sheet must have all the roles of one of these.
  std::vector<std::vector<std::size_t>> shapes;
};

struct ColumnMatch {
  std::string heading;  // This is as the file has it.
  std::optional<std::size_t> role;
  std::string group;
};

// Says that a sheet could not be read and lacks a heading that is needed, so that matching its columns may help.
class UnmatchedColumns : public DataError {
 public:
  UnmatchedColumns(const DataError& fault, const SheetKind& kind);
  const SheetKind& kind() const { return *kind_; }

 private:
  const SheetKind* kind_;
};

bool hasNeededHeadings(const Table& table, const SheetKind& kind);

// Returns what `read` does, or throws its fault, as UnmatchedColumns if the headings may be the cause.
template <typename Read>
auto readSheet(const Table& table, const SheetKind& kind, const Read& read) {
  try {
    return read();
  } catch (const DataError& fault) {
    if (hasNeededHeadings(table, kind)) throw;
    throw UnmatchedColumns(fault, kind);
  }
}

// Gives each of the file's columns the role that it had under the `earlier` names. If there are none, it proposes roles
// for the user to confirm.
std::vector<ColumnMatch> proposeMatches(const SheetKind& kind, std::span<const ColumnSummary> columns,
                                        std::span<const ColumnName> earlier);

// Returns the display names that make the sheet readable. Throws UsageError, saying what is missing or there twice.
std::vector<ColumnName> namesOfMatches(const SheetKind& kind, std::span<const ColumnMatch> matches);

}  // namespace greenline
