#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>

#include "core/distribution/histogram.h"
#include "ui/charts/canvas/chart_sheet.h"
#include "ui/thresholds/pacing.h"
#include "ui/thresholds/rule_editor.h"

namespace greenline {

// Provides what the histograms and the heatmaps share: the choice of amounts and groups, a legend, and charts that are
// counted in the background when the pool changes, though not before the view is shown.
class DistributionView : public QWidget {
  Q_OBJECT

 public:
  // Returns all the view's charts as one figure.
  Chart* chart() const { return sheet_; }
  Job& job() { return job_; }

 protected:
  DistributionView(ThresholdSession& session, RuleEditor& editor, QWidget* parent);

  // Starts job() on the session's pool, with showCharts() to follow; or calls showMessage().
  virtual void count() = 0;
  virtual std::vector<LegendEntry> legend(const ChartStyle& style) const = 0;

  // Moves the legend into the toolbar, for a view that has no other use for that room.
  void putLegendInToolbar();
  void recount();
  // Takes over `content`, which holds the charts.
  void showCharts(QWidget* content, const QList<ScoreChart*>& charts, const QString& title, int columns, QSize cell);
  void showMessage(const QString& text);
  void showEvent(QShowEvent* event) override;

  ThresholdSession& session() const { return session_; }
  RuleEditor& editor() const { return editor_; }
  Grouping grouping() const { return static_cast<Grouping>(grouping_->currentIndex()); }
  const QList<ScoreChart*>& charts() const { return charts_; }
  QHBoxLayout& toolbar() const { return *toolbar_; }

 private:
  void setContent(QWidget* content);

  ThresholdSession& session_;
  RuleEditor& editor_;
  QHBoxLayout* toolbar_ = new QHBoxLayout;
  QComboBox* amounts_ = new QComboBox;
  QComboBox* grouping_ = new QComboBox;
  QScrollArea* scroll_ = new QScrollArea;
  ChartSheet* sheet_ = new ChartSheet(this);
  LegendStrip* legend_;
  RepaintHold* hold_ = new RepaintHold(this);
  QList<ScoreChart*> charts_;
  bool counted_ = false;
  Job job_;
};

}  // namespace greenline
