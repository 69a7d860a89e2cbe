#pragma once

#include <QTabWidget>
#include <functional>

#include "ui/thresholds/rule_editor.h"
#include "ui/workspace/workspace_page.h"

namespace greenline {

class AssessmentPage;
class DataView;
class RuleActions;
class RuleInputs;

// Lays out the workspace for threshold rules: the question on the left, the answer on top, and below it the views and
// the suggestions.
class ThresholdsPage : public WorkspacePage {
  Q_OBJECT

 public:
  explicit ThresholdsPage(Document& document, QWidget* parent = nullptr);
  ~ThresholdsPage() override;

  Workspace workspace() const override { return Workspace::Thresholds; }
  QString title() const override { return tr("Thresholds"); }
  QString footnote() const override;
  void openFile(const QString& path) override;
  QList<QAction*> menuActions() override;
  Chart* chartInView() const override;
  void addAnswerTo(ProjectAnswers& answers) const override;

  ThresholdSession& session() { return session_; }

 private:
  void setUpActions();
  QWidget* answerSide();
  QWidget* middle();
  void placeEditingBar();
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
  QAction build_;
  RuleInputs* inputs_;
  QWidget* editingBar_;
  DataView* data_ = nullptr;
  QTabWidget* views_ = new QTabWidget;
  std::vector<std::function<Chart*()>> charts_;  // Each view has one entry.
};

}  // namespace greenline
