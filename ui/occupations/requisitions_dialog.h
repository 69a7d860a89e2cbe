#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <memory>
#include <optional>

#include "core/occupations/requisitions/requisitions.h"
#include "ui/common/job.h"
#include "ui/common/open_files.h"

namespace greenline {

class Notice;
class TextTableView;

// Takes a list of job titles, typed, pasted or from a file, and shows the occupation and alternatives of each.
class RequisitionsDialog : public QDialog {
  Q_OBJECT

 public:
  explicit RequisitionsDialog(QWidget* parent = nullptr);

  // Every title is answered with these tables, and with the request's goal and limits.
  void setBasis(std::shared_ptr<const OccupationData> tables, const OccupationRequest& request);
  void openFile(const QString& path);

 signals:
  void occupationChosen(const QString& name);

 private:
  void readTyped();
  void showList(const Table& list);
  void answer();
  void showNothing(const QString& problem = {});
  void showControls();

  std::shared_ptr<const OccupationData> data_;
  OccupationRequest request_;
  std::optional<Table> list_;
  std::vector<Requisition> rows_;
  Job reading_;
  Job answering_;
  OpenFiles openFiles_;
  QPlainTextEdit* typed_;
  QLabel* columnLabel_;
  QComboBox* column_;
  Notice* notice_;
  TextTableView* sheet_;
  QLabel* credits_;
  QPushButton* export_;
};

}  // namespace greenline
