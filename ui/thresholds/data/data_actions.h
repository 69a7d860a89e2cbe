#pragma once

#include <QWidget>
#include <span>

#include "ui/thresholds/session.h"

namespace greenline {

// Asks for each kind of step, and takes it as one change that can be undone. The data must have been read.
class DataActions : public QObject {
  Q_OBJECT

 public:
  DataActions(ThresholdSession& session, QWidget* parent);

  void recode(const std::string& column);
  void name(const std::string& column);
  void leaveOut(std::span<const std::size_t> rows);
  void addFormula();
  void addBands(const std::string& column);
  void addFile();

 signals:
  // This is emitted before the data is read again.
  void columnChosen(const std::string& column);

 private:
  void take(const QString& label, const ThresholdWork& changed);
  void addColumn(const QString& label, const DefinedColumn& definition);

  ThresholdSession& session_;
  QWidget* window_;
};

}  // namespace greenline
