#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <functional>

#include "ui/common/number_box.h"
#include "ui/thresholds/session.h"

namespace greenline {

inline constexpr double kNoCeiling = 1e15;

// Holds a panel of controls, each of which shows and edits one part of the request.
class RequestForm : public QWidget {
  Q_OBJECT

 public:
  struct Caption {
    QString name;
    QString explanation;
  };
  using Number = std::optional<double>;
  // A binding reads a control's value from the request, and writes it back.
  template <typename Value>
  struct Binding {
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

  // number() only makes a control. The functions after it also add the control to the form as a row.
  NumberBox* number(const Caption& caption, const NumberBox::Options& options, const Binding<Number>& binding);
  NumberBox* addNumber(const Caption& caption, const NumberBox::Options& options, const Binding<Number>& binding);
  QComboBox* addChoice(const Caption& caption, const QList<Choice>& choices, const Binding<QString>& binding);
  QComboBox* addColumn(const Caption& caption, std::string PoolSpec::*role, const QString& noneText);
  QCheckBox* addSwitch(const Caption& caption, const Binding<bool>& binding);
  // Adds a button for each of the tests, which removes it. `what` names one of them, such as "filter". With
  // `columnsAlone`, the values are not shown.
  void addRemovable(const QString& what, const std::function<std::vector<Filter>(const Request&)>& read,
                    const std::function<void(Request&, const Filter&)>& remove, bool columnsAlone = false);
  // Adds a row that `make` fills, and fills anew whenever the names that are read change.
  void addForEach(const std::function<std::vector<std::string>(const Request&)>& read,
                  const std::function<QWidget*(const std::vector<std::string>&)>& make);
  void addRow(const Caption& caption, QWidget* field);
  // Makes two boxes for the ends of a range. Typing past the other end takes that end along.
  QWidget* range(const Caption& caption, const NumberBox::Options& options,
                 const Binding<std::optional<Range>>& binding);

 signals:
  void outdated();

 private:
  ThresholdSession& session_;
  QFormLayout* rows_;
  Request shown_;
};

template <typename Value>
RequestForm::Binding<Value> limitBinding(Value Limits::*limit) {
  return {[limit](const Request& request) { return request.limits.*limit; },
          [limit](Request& request, Value value) { request.limits.*limit = value; }};
}

// Makes a combo box that long names do not widen, and that the wheel scrolls past.
QComboBox* narrowComboBox();
// Offers "none" and the table's columns, and shows `chosen`.
void offerColumns(QComboBox& box, const Table* table, const QString& noneText, const std::string& chosen);

}  // namespace greenline
