#pragma once

#include <QDialog>
#include <QTableWidget>
#include <functional>
#include <string>

#include "core/table/table.h"

namespace greenline {

class Notice;

// Offers a small sheet to type or paste a table into. Its first row holds the headings.
class TypedTableDialog : public QDialog {
  Q_OBJECT

 public:
  struct Shape {
    QString name;
    QStringList headings;
    QString explanation;
  };
  // Throws Error if the table will not do, which keeps the dialog open.
  using Check = std::function<void(const Table&)>;

  // `text` is what csv() gave before, or empty.
  TypedTableDialog(const QString& title, const QList<Shape>& shapes, const std::string& text, Check check,
                   QWidget* parent = nullptr);

  std::string csv() const;
  // Pastes from the current cell on, or from the top if the text has the headings too.
  void paste(const QString& text);
  void accept() override;

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void startNextRow();
  void fill(const std::string& text, char separator, int top, int left);
  void setCell(int row, int column, const QString& text);
  QString cell(int row, int column) const;
  int filledColumns(int firstRow) const;
  void keepRowsToSpare(int lastUsed);

  Check check_;
  QTableWidget* sheet_;
  Notice* problem_;
};

}  // namespace greenline
