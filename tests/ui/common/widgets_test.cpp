#include <gmock/gmock.h>

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>

#include "tests/support/scratch.h"
#include "ui/common/goal_controls.h"
#include "ui/common/job.h"
#include "ui/common/text.h"
#include "ui/common/text_table.h"

namespace greenline {
namespace {

TEST(TextTableView, CopiesAndExportsUsersTextAsText) {
  const Scratch scratch;
  TextTableView view("Groups");
  const QAbstractItemModelTester tester(&view.table(), QAbstractItemModelTester::FailureReportingMode::Fatal);
  view.table().setRows({"Group", "Count"}, {{"=1+1", "-3"}, {"<b>x", "4"}});
  EXPECT_THAT(toStd(view.table().index(1, 0).data(Qt::ToolTipRole).toString()), testing::HasSubstr("&lt;b&gt;x"));
  view.writeCsv(toQt(scratch.path("out.csv")));
  Job::waitUntilAllIdle();
  EXPECT_THAT(scratch.read("out.csv"), testing::HasSubstr("'=1+1,-3"));
  view.selectRow(1);
  view.copy();
  Job::waitUntilAllIdle();
  EXPECT_EQ(toStd(QGuiApplication::clipboard()->text().remove('\r')), "Group\tCount\n<b>x\t4\n");
}

TEST(GoalControls, ReportOnlyWhatTheUserChanges) {
  GoalControls controls;
  std::vector<GoalSpec> edits;
  QObject::connect(&controls, &GoalControls::edited, [&](const GoalSpec& goal) { edits.push_back(goal); });
  controls.setGoal({.minDiversity = 0.98765});
  controls.setDefaultTarget(0.2814, "As in the pool");
  EXPECT_TRUE(edits.empty());
  controls.findChild<QDoubleSpinBox*>()->setValue(33.3);
  controls.findChild<QCheckBox*>()->click();
  EXPECT_TRUE((edits == std::vector<GoalSpec>{{0.333, 0.98765}, {std::nullopt, 0.98765}}));
}

}  // namespace
}  // namespace greenline
