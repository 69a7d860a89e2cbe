#pragma once

#include <QScrollArea>
#include <QToolButton>
#include <vector>

#include "ui/common/elided_label.h"
#include "ui/thresholds/building/condition_dialog.h"
#include "ui/thresholds/rule_editor.h"

namespace greenline {

// Shows the edited rule as one line for each route, with a button for each condition and buttons that add more.
class RouteStrip : public QScrollArea {
  Q_OBJECT

 public:
  RouteStrip(ThresholdSession& session, RuleEditor& editor, QWidget* parent = nullptr);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Line {
    QToolButton* route = nullptr;  // This is null where there is only one.
    std::vector<QToolButton*> conditions;
    ElidedLabel* figures = nullptr;
  };

  void refresh();
  void layOutLines(const std::vector<Route>& routes);
  QLayout* lineFor(const std::vector<Route>& routes, std::size_t route);
  void showConditions(const Line& line, const Route& route);
  void showFigures();
  void fitHeight();
  // A place one past the last condition, or route, adds one.
  void showMenu(const QToolButton& button, std::size_t route, std::size_t place);

  ThresholdSession& session_;
  RuleEditor& editor_;
  Rule required_;
  std::vector<std::size_t> lengths_;  // The lines were laid out for routes with this many conditions.
  std::vector<Line> lines_;
};

}  // namespace greenline
