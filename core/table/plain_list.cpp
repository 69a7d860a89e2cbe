#include "core/table/plain_list.h"

#include <functional>

#include "core/base/text.h"
#include "core/table/cells/contents.h"
#include "core/table/load.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

Table withHeadingIfKnown(ReadOptions options, Headings headings, const std::function<Table(const ReadOptions&)>& read) {
  Table table = read(options);
  if (options.headerLine || table.columnNames().size() > 1 || findColumnCalled(table, headings)) return table;
  options.headerLine = 0;
  return read(options);
}

}  // namespace

Table loadListOrTable(DataSource source, Headings headings, const Monitor& monitor) {
  if (!source.options.separator && folded(source.path).ends_with(".txt")) source.options.separator = '\t';
  return withHeadingIfKnown(source.options, headings, [&](const ReadOptions& options) {
    source.options = options;
    return loadTable(source, monitor);
  });
}

Table parseListOrTable(std::string_view text, const std::string& name, Headings headings) {
  return withHeadingIfKnown({.separator = '\t'}, headings,
                            [&](const ReadOptions& options) { return parseTable(text, name, options); });
}

std::vector<std::string> noticesOfList(const Table& table) {
  std::vector<std::string> notices = table.notices();
  if (table.columnNames().size() == 1) std::erase(notices, kNoHeaderNotice);
  return notices;
}

}  // namespace greenline
