#pragma once

#include <QTabWidget>
#include <functional>

#include "ui/thresholds/rule_editor.h"
#include "ui/workspace/workspace_page.h"

namespace greenline {

class AssessmentPage;
class DataView;
class RuleActions;

// Lays out the workspace for threshold rules: the question on the left, the views in the middle, the answer on the
// right.
class ThresholdsPage : public WorkspacePage {
  Q_OBJECT

 public:
  explicit ThresholdsPage(Document& document, QWidget* parent = nullptr);
  ~ThresholdsPage() override;

  Workspace workspace() const override { return Workspace::Thresholds; }
  QString title() const override { return tr("Thresholds"); }
  void openFile(const QString& path) override;
  QList<QAction*> menuActions() override;
  Chart* chartInView() const override;
  void addAnswerTo(ProjectAnswers& answers) const override;

  ThresholdSession& session() { return session_; }

 private:
  QWidget* middle();
  void addViews();
  void addOutcomeView();
  void addView(QWidget* view, const QString& name, const QString& explanation, std::function<Chart*()> chart);
  void addAssessmentView(AssessmentPage* page, const QString& name, const QString& explanation);

  ThresholdSession session_;
  RuleEditor editor_;
  RuleActions* ruleActions_;
  QAction open_;
  QAction revise_;
  QAction prepare_;
  DataView* data_ = nullptr;
  QTabWidget* views_ = new QTabWidget;
  std::vector<std::function<Chart*()>> charts_;  // Each view has one entry.
};

}  // namespace greenline
