#pragma once

#include <QAction>
#include <QWidget>

#include "ui/common/notice.h"
#include "ui/common/text_table.h"
#include "ui/thresholds/data/data_actions.h"

namespace greenline {

// Shows the rows as they are used, what each column holds, and the steps that prepared them.
class DataView : public QWidget {
  Q_OBJECT

 public:
  explicit DataView(ThresholdSession& session, QWidget* parent = nullptr);

  // Selects the column that most needs looking at, if there is one.
  void pointAtTrouble();

 private:
  QLayout* buttonRow();
  void showTable();
  void selectColumn(int index);
  void showColumn();
  void leaveOutSelected();
  // Returns null while the data is being read, and in the column of line numbers.
  const ColumnSummary* column() const;
  // Returns nothing if there are more than anyone would leave out by hand.
  std::vector<std::size_t> selectedRows() const;

  ThresholdSession& session_;
  DataActions* actions_;
  TextTableView* rows_;
  QLabel* summary_;
  Notice* notes_ = new Notice;
  QAction* recode_ = nullptr;
  QAction* name_ = nullptr;
  QAction* leaveOut_ = nullptr;
  QWidget* add_ = nullptr;
  std::string awaitedColumn_;
};

}  // namespace greenline
