#pragma once

#include <optional>

#include "core/import/trial.h"
#include "core/request/work.h"
#include "ui/import/group_list.h"
#include "ui/import/role_table.h"
#include "ui/import/table_dialog.h"

namespace greenline {

// Opens a table of applicants: how it is read, each column's role, the groups, and what becomes of the rows.
class ImportDialog : public TableDialog {
  Q_OBJECT

 public:
  // With no path, revises the data and roles of `current`.
  ImportDialog(const ThresholdWork& current, const QString& path, QWidget* parent = nullptr);

  // Call this only while the dialog can be accepted.
  ThresholdWork work() const;

 protected:
  void previewChanged() override;
  void recode(const std::string& column) override;

 private:
  enum class Origin { Undecided, Revised, CarriedOver, Guessed };

  void chooseRole(const std::string& column, Role role);
  void addRank();
  void addFormula();
  void removeDerived();
  void showSelectedColumn();
  void showRequest();
  void showGuess();
  void startTrial();
  void showTrial(Trial trial);
  QString missingChoice() const;

  ThresholdWork before_;
  Origin origin_;
  Request request_;
  std::optional<Trial> trial_;
  QWidget* choices_ = new QWidget;
  Notice* guess_ = new Notice;
  RoleTable* roles_ = new RoleTable;
  GroupList* groups_ = new GroupList;
  QLabel* rolesHint_;
  QLabel* groupHint_;
  QPushButton* removeDerived_;
  QPushButton* recode_;
};

}  // namespace greenline
