#pragma once

#include <QTableWidget>

namespace greenline {

// Shows a short list of names with two ticks each: one before the name, and one in a column of its own.
class TickTable : public QTableWidget {
  Q_OBJECT

 public:
  struct Entry {
    QString text;
    bool first = false;
    bool second = false;
    bool secondEnabled = true;
  };

  // Each heading has its explanation.
  TickTable(const QStringList& headings, const QStringList& explanations, QWidget* parent = nullptr);

  // Does not emit ticked().
  void setEntries(const QList<Entry>& entries);
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

 signals:
  void ticked(int row, int column, bool on);
};

}  // namespace greenline
