#pragma once

#include <QTableWidget>
#include <vector>

#include "core/table/sheet_kind.h"
#include "ui/import/table_dialog.h"

namespace greenline {

// Shows the first rows of a user's own sheet, and asks what each of its columns holds.
class MatchColumnsDialog : public TableDialog {
  Q_OBJECT

 public:
  MatchColumnsDialog(const DataSource& source, const SheetKind& kind, QWidget* parent = nullptr);

  // Once the dialog is accepted, this reads the columns as they were matched.
  DataSource matchedSource() const;

 protected:
  void previewChanged() override;

 private:
  void showMatch(int row);
  void check();

  const SheetKind& kind_;
  std::vector<ColumnName> names_;
  std::vector<ColumnMatch> matches_;
  QTableWidget* columns_;
};

}  // namespace greenline
