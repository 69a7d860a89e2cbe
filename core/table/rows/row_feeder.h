#pragma once

#include <cstddef>
#include <string_view>

#include "core/base/monitor.h"
#include "core/table/rows/table_builder.h"

namespace greenline {

// Hands a builder the cells of a reader that finds them one by one. Only one thread may use a feeder and its builder.
class RowFeeder {
 public:
  enum class Names { InFirstRows, AlreadySet };

  RowFeeder(TableBuilder& builder, Names names, const Monitor& monitor)
      : builder_(builder), monitor_(monitor), wantsHeader_(names == Names::InFirstRows) {}

  void startRow(std::size_t line);
  // Columns come in rising order; those passed over are empty. The text is UTF-8.
  void addCell(std::size_t column, std::string_view text);
  void endRow();
  bool hasRows() const { return hasRows_; }
  // Call after the last row.
  void flush();

 private:
  TableBuilder& builder_;
  const Monitor& monitor_;
  TableBuilder::Coders coders_;
  RowBatch batch_;
  RowBatch::Row row_;
  std::size_t rowStart_ = 0;
  std::size_t width_ = 0;
  bool wantsHeader_;
  const bool keepsEmptyRows_ = !wantsHeader_;
  bool hasRows_ = false;
};

}  // namespace greenline
