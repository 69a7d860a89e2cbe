#pragma once

#include <QTableWidget>

#include "core/import/preview.h"
#include "core/import/roles.h"

namespace greenline {

// Has one row for each column of the data, which shows what it holds and offers a list of roles.
class RoleTable : public QTableWidget {
  Q_OBJECT

 public:
  enum Column { kName, kRole, kMissing, kValues, kColumnCount };

  explicit RoleTable(QWidget* parent = nullptr);

  void showColumns(const Preview& preview);
  void showRoles(const Request& request);
  // Returns the name of the column in the current row, or an empty string.
  std::string currentName() const;

 signals:
  void roleChosen(const std::string& column, greenline::Role role);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void offerRoles(int row);
};

}  // namespace greenline
