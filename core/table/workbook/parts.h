#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/cells/text_pool.h"
#include "core/table/workbook/number_styles.h"
#include "core/table/workbook/package.h"
#include "core/table/workbook/sheet_choice.h"

namespace greenline {

// Holds everything in a workbook that its sheets refer to.
struct WorkbookParts {
  std::vector<SheetEntry> sheets;
  std::vector<std::string> partOfSheet;
  TextPool sharedStrings;
  std::vector<NumberStyle> styles;
  bool countsFrom1904 = false;
};

WorkbookParts readWorkbookParts(const Package& package);

// Gathers the text of a cell or shared string from its runs, without phonetic guides.
class CellText {
 public:
  void open(std::string_view name);
  void close(std::string_view name);
  void add(std::string_view piece);
  // Returns the text with escapes such as _x000D_ undone, and starts afresh.
  std::string take();

 private:
  std::string text_;
  bool inText_ = false;
  bool inGuide_ = false;
};

std::optional<std::size_t> parseIndex(std::string_view text, int base = 10);

}  // namespace greenline
