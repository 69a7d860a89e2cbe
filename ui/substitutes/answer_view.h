#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <memory>

#include "core/model/ranking.h"
#include "ui/charts/frontier/frontier_data.h"

namespace greenline {

class ComparisonView;
class FrontierChart;
class SelectionBar;
class SubstituteList;
class TextTableView;

// Shows an answer for occupations or queries: in a sentence, as a list, on the frontier chart and in tables.
class AnswerView : public QWidget {
  Q_OBJECT

 public:
  // `name` tells this view's remembered layout from another's.
  explicit AnswerView(const QString& name, QWidget* parent = nullptr);

  // `substitute` is the one to feature. Nothing is emitted.
  void setAnswer(std::shared_ptr<const Substitutes> answer, const std::string& substitute,
                 const std::vector<std::string>& pinned);
  // Gives the view most of the room, with the list and the chart beside it.
  void setMainView(QWidget* view);
  // Adds a bar under the headline.
  void addBar(QWidget* bar);
  // The text is shown in place of an empty list.
  void setEmptyText(const QString& text) { emptyList_->setText(text); }
  const std::shared_ptr<const Substitutes>& answer() const { return answer_; }
  FrontierChart& chart() const { return *chart_; }

 signals:
  void substituteChosen(const QString& name);
  void pinToggled(const QString& name);
  void madeCurrent(const QString& name);

 private:
  QWidget* makeListPane();
  QWidget* makeChartControls();
  QWidget* makeTableTab();
  FrontierUnits units() const;
  void showPoints();
  void showRing();
  void fillTable();

  std::shared_ptr<const Substitutes> answer_;
  QString featured_;
  QLabel* headline_;
  QLabel* outcome_;
  QLabel* credits_;
  QStackedWidget* listOrEmpty_;
  SubstituteList* list_;
  QLabel* emptyList_;
  SelectionBar* selection_;
  QSplitter* panes_;
  QSplitter* listAndTabs_;
  QTabWidget* tabs_;
  FrontierChart* chart_;
  QCheckBox* paperAxes_;
  TextTableView* table_;
  ComparisonView* comparison_;
};

}  // namespace greenline
