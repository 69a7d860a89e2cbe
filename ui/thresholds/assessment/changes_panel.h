#pragma once

#include <QLabel>
#include <QPushButton>
#include <QWidget>
#include <memory>
#include <optional>

#include "core/analysis/changes.h"
#include "ui/common/job.h"

namespace greenline {

class TextTableView;

// Lists the rows on which an alternative and the current rule disagree. It finds them only while it is in view.
class ChangesPanel : public QWidget {
  Q_OBJECT

 public:
  explicit ChangesPanel(QWidget* parent = nullptr);

  void setRule(std::shared_ptr<const Analysis> analysis, std::optional<Rule> rule);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void findChanges();
  void showChanges(const Table& table, std::vector<ChangedRow> changes);

  std::shared_ptr<const Analysis> analysis_;
  std::optional<Rule> waitingRule_;
  QLabel* counts_;
  TextTableView* table_;
  QPushButton* export_;
  Job job_;
};

}  // namespace greenline
