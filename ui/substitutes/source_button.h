#pragma once

#include <QMenu>
#include <QPushButton>

#include "core/table/sheet_kind.h"

namespace greenline {

// Says where one table comes from, with a menu to change that.
class SourceButton : public QPushButton {
  Q_OBJECT

 public:
  // `columns` explains the file that is expected.
  SourceButton(const QString& label, const QString& name, const QString& builtinName, const QString& columns,
               QWidget* parent = nullptr);

  void setSource(const DataSource& source, bool typed = false);
  void addFileFilter(const QString& filter) { filters_.prepend(filter + ";;"); }
  // The label is short enough for a form.
  const QString& label() const { return label_; }
  QAction* openAction() const { return open_; }
  // Adds a menu item for typing the table in, after the one for opening it.
  QAction* addTypingAction();
  // Adds a menu item for saying which of the sheet's columns is which.
  void offerMatching(const SheetKind& kind);
  bool canMatch(const SheetKind& kind) const { return kind_ == &kind && reading_->isEnabled(); }
  void matchColumns();
  const DataSource& source() const { return source_; }

 signals:
  // An empty source stands for the built-in table.
  void chosen(const greenline::DataSource& source);

 private:
  void open();
  void chooseReading();

  QString label_;
  QString name_;
  QString builtinName_;
  QString filters_;
  DataSource source_;
  const SheetKind* kind_ = nullptr;
  QAction* open_;
  QAction* reading_;
  QAction* builtin_;
};

}  // namespace greenline
