#pragma once

#include <QTableWidget>
#include <optional>

#include "core/import/value_list.h"

namespace greenline {

// Lists a column's values with their numbers of rows, and lets the user type a text for each.
class ValueTable : public QTableWidget {
  Q_OBJECT

 public:
  explicit ValueTable(const QString& changeHeading, QWidget* parent = nullptr);

  void setList(ValueList list);
  const ValueList& list() const { return list_; }
  // The commonest comes first.
  std::vector<ListedValue> selectedValues() const;
  void changeSelected(const std::optional<std::string>& change);
  // Selects the value, and adds it if it is not listed.
  void offer(const std::string& value);

 private:
  void showValue(int row);
  void takeTyping(const QTableWidgetItem* cell);

  ValueList list_;
};

}  // namespace greenline
