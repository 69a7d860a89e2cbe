#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <functional>

#include "ui/common/number_box.h"
#include "ui/thresholds/session.h"

namespace greenline {

// A panel of controls, each tied to a part of the request in both directions.
class RequestForm : public QWidget {
  Q_OBJECT

 public:
  struct Caption {
    QString name;
    QString explanation;
  };
  using Number = std::optional<double>;
  template <typename Value>
  struct Tie {
    std::function<Value(const Request&)> read;
    std::function<void(Request&, Value)> write;
  };
  struct Choice {
    QString text;
    QString value;
    QString explanation;
  };

  explicit RequestForm(ThresholdSession& session, QWidget* parent = nullptr);

  ThresholdSession& session() const { return session_; }
  QFormLayout& rows() const { return *rows_; }

  // Calls `show` now, and whenever the table or anything but the current rule's cutoffs changes.
  void follow(QObject* owner, const std::function<void(const Request&)>& show);
  void edit(const QString& what, const std::function<void(Request&)>& change) const;

  // These add a row, apart from the first.
  NumberBox* number(const Caption& caption, const NumberBox::Options& options, const Tie<Number>& tie);
  NumberBox* addNumber(const Caption& caption, const NumberBox::Options& options, const Tie<Number>& tie);
  QWidget* addRange(const Caption& caption, const NumberBox::Options& options, const Tie<std::optional<Range>>& tie);
  QComboBox* addChoice(const Caption& caption, const QList<Choice>& choices, const Tie<QString>& tie);
  QComboBox* addColumn(const Caption& caption, std::string PoolSpec::*role, const QString& noneText);
  QCheckBox* addSwitch(const Caption& caption, const Tie<bool>& tie);
  // Two boxes for the ends of a range. Typing past the other end takes it along.
  QWidget* range(const Caption& caption, const NumberBox::Options& options, const Tie<std::optional<Range>>& tie);

 signals:
  void outdated();

 private:
  void addRow(const Caption& caption, QWidget* field);

  ThresholdSession& session_;
  QFormLayout* rows_;
  Request shown_;
};

// A combo box that long names do not widen, and that the wheel scrolls past.
QComboBox* narrowComboBox();
// Offers "none" and the table's columns, and shows `chosen`.
void offerColumns(QComboBox& box, const Table* table, const QString& noneText, const std::string& chosen);

}  // namespace greenline
