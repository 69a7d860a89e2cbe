#pragma once

#include <QToolButton>

#include "core/rule/advice.h"
#include "ui/common/notice.h"
#include "ui/common/rule_field.h"
#include "ui/thresholds/rule_editor.h"

namespace greenline {

// Keeps both rules as text that can be typed over. The page puts its widgets in their places.
class RuleInputs : public QObject {
  Q_OBJECT

 public:
  // A fault in the typing is shown over `page`, beside its field, so that it moves nothing.
  RuleInputs(ThresholdSession& session, RuleEditor& editor, QWidget* page);

  RuleField* field(RuleRole role) const { return (role == RuleRole::Current ? current_ : alternative_).text; }
  QToolButton* bestButton() const { return best_; }
  // This says what may be amiss in a rule that could be read.
  Notice* remarks() const { return remarks_; }

 private:
  struct Row {
    RuleRole role;
    RuleField* text = nullptr;
    QString shown;
  };

  void addField(Row& row);
  void read(Row& row);
  void showProblem(Row& row, const QString& text);
  void seekAdvice(RuleRole role, const StatedRule& stated);
  void refresh();
  void showText(Row& row, const std::optional<Rule>& rule);
  void showRemarks();

  ThresholdSession& session_;
  RuleEditor& editor_;
  Row current_{RuleRole::Current};
  Row alternative_{RuleRole::Alternative};
  QToolButton* best_ = new QToolButton;
  Notice* problem_;
  Notice* remarks_ = new Notice;
  // Advice is about one rule as it was typed, and lapses when that changes.
  struct Advice {
    RuleRole role;
    Rule rule;
    RuleAdvice advice;
  };
  std::optional<Advice> advice_;
  Job adviceJob_;
};

}  // namespace greenline
