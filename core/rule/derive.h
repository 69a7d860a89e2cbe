#pragma once

#include <string>
#include <vector>

#include "core/rule/rule.h"
#include "core/table/load.h"

namespace greenline {

// Both add the source's ranks and computed columns, which may rest on one another in any order but a circle.
Table withDerived(const Table& table, const DataSource& source, const Monitor& monitor = {});
Table loadDerived(const DataSource& source, Hashing hashing = Hashing::Skip, const Monitor& monitor = {});
// Takes all the source's steps on what loadCells gave.
Table prepared(const Table& cells, const DataSource& source, const Monitor& monitor = {});
// Reads a source whose steps come from another file, passing over those for columns that it lacks.
Table loadRepeating(const DataSource& source, Hashing hashing, const Monitor& monitor = {});

// Lists the derived columns so that each comes after those that it rests on. `columns` are the file's own. Throws
// DataError for a circle.
std::vector<std::string> derivationOrder(const DataSource& source, const std::vector<std::string>& columns);

DataSource withoutDerived(DataSource source);
// Returns `source` with the steps of `from` that can be repeated on another file, in place of its own.
DataSource withStepsOf(const DataSource& from, DataSource source);
// Drops the display names and recodes of columns that a file lacks.
DataSource withValueStepsFitting(DataSource source, const std::vector<std::string>& namesInFile);
// Lists a table's columns, and then those that the source derives and the table does not have yet.
std::vector<std::string> namesWithDerived(const std::vector<std::string>& columns, const DataSource& source);
// Drops the steps on columns that the rule does not need, directly or through another. `columns` are the table's.
DataSource trimmedToRule(DataSource source, const Rule& rule, const std::vector<std::string>& columns = {});

// Both return null if the source derives no such column.
const RankColumn* findRank(const DataSource& source, std::string_view name);
const DefinedColumn* findDefinition(const DataSource& source, std::string_view name);
// Lists the columns that a derived one is made from, and nothing for any other.
std::vector<std::string> inputsOf(const DataSource& source, std::string_view name,
                                  const std::vector<std::string>& columns);

// Returns the test under which a column that is defined by `test` is missing, if it ever is.
std::optional<RuleNode> whenTestIsMissing(const RuleNode& test);

}  // namespace greenline
