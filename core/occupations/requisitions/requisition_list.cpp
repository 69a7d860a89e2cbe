#include "core/occupations/requisitions/requisition_list.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/table/plain_list.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

// A sheet with both "Job title" and "Role" has the title in the first.
const Headings kTitleHeadings = {"job_title",  "title",  "requisition_title", "posting_title", "position_title",
                                 "job_titles", "titles", "position",          "role",          "job",
                                 "occupation"};

Table ofUsableLength(Table table) {
  if (table.rowCount() == 0) throw DataError(table.name() + " has no job titles. Put one on each line.");
  if (table.rowCount() > kMostRequisitions) {
    throw DataError(fmt::format("{} has {} rows, and the limit is {} requisitions. Split the list.", table.name(),
                                formatCount(static_cast<double>(table.rowCount())), formatCount(kMostRequisitions)));
  }
  return table;
}

}  // namespace

Table loadRequisitions(const DataSource& source, const Monitor& monitor) {
  return ofUsableLength(loadListOrTable(source, kTitleHeadings, monitor));
}

Table parseRequisitions(std::string_view pasted) {
  return ofUsableLength(parseListOrTable(pasted, "The pasted list", kTitleHeadings));
}

std::optional<std::size_t> findTitleColumn(const Table& requisitions) {
  return requisitions.columnNames().size() == 1 ? 0 : findColumnCalled(requisitions, kTitleHeadings);
}

std::optional<std::size_t> findCodeColumn(const Table& requisitions) {
  return findColumnCalled(requisitions, {"soc_code", "soc"});
}

}  // namespace greenline
