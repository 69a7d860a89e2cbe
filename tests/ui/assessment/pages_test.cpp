#include <gmock/gmock.h>

#include <QAbstractItemModelTester>
#include <QTest>
#include <QtWidgets>

#include "core/analysis/samples.h"
#include "core/table/load.h"
#include "tests/support/scratch.h"
#include "ui/charts/canvas/export.h"
#include "ui/charts/plots/cohort_chart.h"
#include "ui/common/job.h"
#include "ui/common/notice.h"
#include "ui/common/section.h"
#include "ui/common/text.h"
#include "ui/common/text_table.h"
#include "ui/thresholds/assessment/groups_page.h"
#include "ui/thresholds/assessment/uncertainty_page.h"

namespace greenline {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

// Stands in for the window: analyses again whenever the page edits the document.
template <typename Page>
class PageTest : public testing::Test {
 protected:
  PageTest() {
    QObject::connect(&document_, &Document::thresholdsChanged, &page_, [this] { analyseAgain(); });
    page_.resize(640, 540);
    page_.show();
    document_.edit("setting up", [](Project& project) { project.thresholds.request.limits.maxConditions = 1; });
  }

  void analyseAgain() {
    const ThresholdWork& work = document_.project().thresholds;
    const auto analysis = std::make_shared<const Analysis>(analyse(loadInputs(work), work.request));
    page_.setAnalysis(analysis, *analysis->best());
    Job::waitUntilAllIdle();
  }

  template <typename Widget>
  Widget& named(const QString& name) {
    for (Widget* widget : page_.template findChildren<Widget*>()) {
      if (widget->accessibleName() == name) return *widget;
    }
    throw std::runtime_error("No widget is called " + toStd(name));
  }

  void choose(const QString& box, const QString& entry) {
    QComboBox& combo = named<QComboBox>(box);
    combo.showPopup();
    combo.view()->setCurrentIndex(combo.model()->index(combo.findText(entry), 0));
    QTest::keyClick(combo.view(), Qt::Key_Return);
  }

  void type(const QString& box, const QString& text) {
    auto& spin = named<QAbstractSpinBox>(box);
    spin.selectAll();
    QTest::keyClicks(&spin, text);
    QTest::keyClick(&spin, Qt::Key_Return);
  }

  std::string visibleText() {
    QString text;
    for (const QLabel* label : page_.template findChildren<QLabel*>()) {
      if (label->isVisible()) text += label->text() + u'\n';
    }
    return toStd(text);
  }

  // Returns each row's cells, joined by bars.
  std::vector<std::string> rowsOf(const QString& table) {
    const TextTableModel& model = named<TextTableView>(table).table();
    std::vector<std::string> rows;
    for (int row = 0; row < model.rowCount(); ++row) {
      QStringList cells;
      for (int column = 0; column < model.columnCount(); ++column) cells << model.cellText()(row, column);
      rows.push_back(toStd(cells.join(u'|')));
    }
    return rows;
  }

  const Checks& checks() const { return document_.project().thresholds.request.checks; }

  Document document_{{.thresholds = sampleNamed("students").work}};
  Page page_{document_};
};

int pixelsOf(const Chart& chart, const QColor& colour) {
  const QImage image = chartImage(chart, {.pixels = chart.figureSize()});
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == colour.rgb();
  }
  return count;
}

using Groups = PageTest<GroupsPage>;
using Uncertainty = PageTest<UncertaintyPage>;

TEST_F(Groups, ShowsEachGroupBeforeAndAfterWithWarnings) {
  EXPECT_THAT(rowsOf("Groups"), Contains("Black|Current|2,024|70|3.5%|0.27|-11.72|<0.001|below 0.80"));
  EXPECT_THAT(rowsOf("Groups"), Contains(testing::StartsWith("Black|Alternative|2,024|186|9.2%|0.79|")));
  EXPECT_THAT(visibleText(), AllOf(HasSubstr("12 with no group"), HasSubstr("does worse")));
  EXPECT_GT(pixelsOf(*page_.chart(), ChartStyle::forExport().alternative), 10'000);
}

TEST_F(Groups, CrossesWithASecondColumnAndUndoes) {
  const QAbstractItemModelTester tester(&named<TextTableView>("Groups").table(),
                                        QAbstractItemModelTester::FailureReportingMode::Fatal);
  choose("Second group column", "sex");
  EXPECT_EQ(checks().secondGroup, "sex");
  EXPECT_THAT(rowsOf("Groups"), Contains(testing::StartsWith("Black × Female|Alternative")));
  document_.undoStack().undo();
  EXPECT_EQ(named<QComboBox>("Second group column").currentIndex(), 0);
  EXPECT_EQ(rowsOf("Groups").size(), 14);
}

TEST_F(Groups, ListsAndExportsWhoIsDroppedAndAdded) {
  const std::vector<std::string> rows = rowsOf("Dropped and added");
  ASSERT_EQ(rows.size(), 163 + 223);
  EXPECT_THAT(rows[162], testing::StartsWith("dropped|"));
  EXPECT_THAT(rows[163], testing::StartsWith("added|"));
  const Scratch scratch;
  named<TextTableView>("Dropped and added").writeCsv(toQt(scratch.path("changes.csv")));
  Job::waitUntilAllIdle();
  EXPECT_EQ(parseTable(scratch.read("changes.csv")).rowCount(), rows.size());
}

TEST_F(Groups, ShowsUsersTextAsWrittenAndNothingStale) {
  const Request request{.pool = {.group = "g", .focus = {"<=50K"}}, .current = parseRule("a >= 2")};
  page_.setAnalysis(
      std::make_shared<const Analysis>(analyseCurrent({parseTable("a,g\n1,<=50K\n2,<b>x</b>\n")}, request)), {});
  EXPECT_EQ(page_.chart()->figures().rows.at(0).at(0), "<=50K");
  EXPECT_THAT(rowsOf("Groups"), Contains(testing::StartsWith("<b>x</b>|")));
  EXPECT_TRUE(rowsOf("Dropped and added").empty());

  page_.setAnalysis(nullptr, {});
  EXPECT_FALSE(page_.chart()->isVisible());
  EXPECT_FALSE(page_.chart()->hasPlot());
  EXPECT_THAT(visibleText(), HasSubstr("once the search has an answer"));
  EXPECT_TRUE(named<QComboBox>("Second group column").isVisible());
}

TEST_F(Groups, NamesBareValuesWithTheirColumns) {
  document_.edit("groups", [](Project& project) { project.thresholds = sampleNamed("mortgages").work; });
  EXPECT_THAT(rowsOf("Groups"), Contains(testing::StartsWith("black: Yes|Current")));
  EXPECT_EQ(page_.chart()->figures().rows.at(0).at(0), "black: No");
  choose("Reference group", "black: Yes");
  EXPECT_EQ(checks().reference, "Yes");
  choose("Second group column", "denied");
  EXPECT_THAT(rowsOf("Groups"), Contains(testing::StartsWith("black: Yes × denied: ")));
}

TEST_F(Uncertainty, CallsTheOptimumFragileAndOffersARobustRule) {
  document_.edit("target", [](Project& project) {
    project.thresholds.request.goal.target = 0.25;
    project.thresholds.request.limits = {};
  });
  EXPECT_THAT(visibleText(), AllOf(HasSubstr("Fragile"), HasSubstr("ordinary interval")));
  QTest::mouseClick(page_.findChild<Notice*>()->findChild<QPushButton*>(), Qt::LeftButton);
  EXPECT_EQ(checks().robust, 0.9);
  auto& box = named<QCheckBox>("Robust suggestions");
  EXPECT_TRUE(box.isChecked());
  EXPECT_THAT(visibleText(), AllOf(HasSubstr("9 samples of 10"), HasSubstr("Likely to hold")));
  QTest::keyClick(&box, Qt::Key_Space);
  EXPECT_FALSE(checks().robust);
}

TEST_F(Uncertainty, TakesTheConfidenceAsTyped) {
  type("Confidence", "97.3");
  EXPECT_EQ(checks().confidence, 0.973);
  EXPECT_THAT(visibleText(), HasSubstr("97.3% confidence"));
  EXPECT_GT(pixelsOf(*page_.chart(), ChartStyle::forExport().alternative), 400);
}

TEST_F(Uncertainty, PutsUnseenFiguresBesideTheSearchedOnes) {
  choose("Data to check on", "Rows held out");
  EXPECT_EQ(checks().holdout, 0.3);
  const std::vector<std::string> first = rowsOf("Searched and unseen figures");
  EXPECT_THAT(first.at(0), testing::StartsWith("Current: math ≥ 670|409|11.0%|192|"));
  type("Seed", "2");
  EXPECT_NE(rowsOf("Searched and unseen figures"), first);

  document_.edit("second file", [](Project& project) {
    project.thresholds.request.checks.holdout.reset();
    project.thresholds.validation.sample = "students_grade2.csv";
  });
  EXPECT_EQ(named<QComboBox>("Data to check on").currentText(), "A second file");
  EXPECT_THAT(visibleText(), HasSubstr("In students_grade2.csv it selects"));
  choose("Data to check on", "Nothing");
  EXPECT_TRUE(document_.project().thresholds.validation.empty());
}

TEST_F(Uncertainty, ChartsCohortsAndSaysWhenTheyAreTooFew) {
  choose("Cohort column", "school");
  EXPECT_THAT(visibleText(), HasSubstr("too few to say"));
  const auto& chart = named<CohortChart>("Share in each cohort");
  EXPECT_TRUE(chart.isVisible());
  EXPECT_EQ(chart.figures().rows.size(), 75);
  EXPECT_GT(pixelsOf(chart, ChartStyle::forExport().alternative), 1500);
}

TEST_F(Uncertainty, PlansAsTheCommandDoesAndKeepsTheMathematicsOneClickAway) {
  page_.findChild<Section*>("planning")->setExpanded(true);
  type("Precision wanted", "4");
  type("Part selected", "28");
  analyseAgain();
  EXPECT_THAT(visibleText(),
              HasSubstr(planSentence({.scores = 3, .precision = 0.04, .selected = 0.28, .maxConditions = 1})));

  EXPECT_THAT(visibleText(), Not(HasSubstr("Chernoff")));
  QTest::mouseClick(page_.findChild<Section*>("mathematics")->findChild<QToolButton*>(), Qt::LeftButton);
  EXPECT_THAT(visibleText(), HasSubstr("Chernoff"));
}

}  // namespace
}  // namespace greenline
