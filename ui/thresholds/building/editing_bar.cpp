#include "ui/thresholds/building/editing_bar.h"

#include <QBoxLayout>
#include <QComboBox>

#include "ui/common/text.h"
#include "ui/thresholds/building/route_strip.h"

namespace greenline {

QWidget* editingBar(ThresholdSession& session, RuleEditor& editor) {
  auto* which = new QComboBox;
  which->addItems({RouteStrip::tr("Adjust alternative"), RouteStrip::tr("Adjust today's rule")});
  describe(which, RouteStrip::tr("Rule to adjust"),
           RouteStrip::tr("The buttons, sliders and charts here change this rule."));
  QObject::connect(which, &QComboBox::activated, &editor,
                   [&editor](int index) { editor.setRole(index == 0 ? RuleRole::Alternative : RuleRole::Current); });
  const auto refresh = [which, &session, &editor] {
    which->setCurrentIndex(editor.role() == RuleRole::Alternative ? 0 : 1);
    which->setEnabled(session.hasCurrentRule() && session.work().request.pool.currentColumn.empty());
  };
  QObject::connect(&editor, &RuleEditor::changed, which, refresh);
  refresh();

  auto* bar = new QWidget;
  bar->setAutoFillBackground(true);
  bar->setBackgroundRole(QPalette::Base);
  auto* row = new QHBoxLayout(bar);
  row->setContentsMargins(6, 4, 6, 4);
  row->setSpacing(2);
  row->addWidget(which, 0, Qt::AlignTop);
  row->addWidget(new RouteStrip(session, editor), 1);
  return bar;
}

}  // namespace greenline
