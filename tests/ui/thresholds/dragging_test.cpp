#include "tests/ui/thresholds/workspace_fixture.h"

#include "ui/charts/frontier/frontier_chart.h"
#include "ui/charts/plots/diversity_map.h"
#include "ui/common/number_box.h"
#include "ui/thresholds/views/tradeoff_view.h"

namespace greenline {
namespace {

using testing::HasSubstr;

QPointF lineAt(const HistogramChart& chart, double value) {
  return {chart.screenScale().pixelOf(value), chart.height() / 2.0};
}

TEST_F(ThresholdsWorkspace, FiguresFollowEveryMoveAndTheDragIsOneStep) {
  type("alternativeRule", "math >= 640");
  const int steps = document.undoStack().count();
  HistogramChart& chart = find<ScoreRow>("math").chart();
  const FrontierChart& frontier = *find<TradeoffView>().chart();
  press(chart, lineAt(chart, 640));
  std::set<std::string> seen;
  std::set<double> dots;
  for (const double cutoff : {650, 660, 670}) {
    move(chart, lineAt(chart, cutoff));
    seen.insert(figure("Selected"));
    dots.insert(frontier.livePoint()->diversity);
  }
  EXPECT_EQ(seen.size(), 3);
  EXPECT_EQ(dots.size(), 3);
  EXPECT_EQ(figure("Selected"), "601");
  EXPECT_THAT(changes(), testing::StartsWith("0 dropped"));
  release(chart, lineAt(chart, 670));

  EXPECT_EQ(document.undoStack().count(), steps + 1);
  document.undoStack().undo();
  EXPECT_EQ(alternative(), "math >= 640");
}

TEST_F(ThresholdsWorkspace, DraggingTheCurrentRuleSearchesAgainOnTheSamePool) {
  const auto pool = page.session().pool();
  HistogramChart& chart = find<ScoreRow>("math").chart();
  drag(chart, lineAt(chart, 670), lineAt(chart, 650));
  EXPECT_EQ(formatRule(work().request.current), "math >= 650");
  EXPECT_TRUE(adjustsToday());
  EXPECT_EQ(page.session().pool(), pool);
  EXPECT_EQ(page.session().analysis()->request.current, work().request.current);
  EXPECT_EQ(document.undoStack().count(), 1);
}

TEST_F(ThresholdsWorkspace, AnAnswerIsWithdrawnTheMomentItsQuestionChanges) {
  std::vector<std::string> answered;
  QObject::connect(&page.session(), &ThresholdSession::analysisChanged, &page, [&] {
    if (page.session().analysis()) answered.push_back(formatRule(page.session().analysis()->request.current));
  });
  for (const char* rule : {"math >= 600", "math >= 620", "math >= 660"}) {
    document.edit("Change", [&](Project& project) { project.thresholds.request.current = parseRule(rule); });
    EXPECT_EQ(find<QListWidget>("suggestions").count(), 0);
    EXPECT_FALSE(find<FrontierChart>("frontier").hasPlot());
    EXPECT_EQ(text("searchStatus"), "Searching…");
  }
  settle();
  EXPECT_THAT(answered, testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each("math >= 660")));
}

TEST_F(ThresholdsWorkspace, SliderBoxAndKeyboardMoveTheSameCutoff) {
  type("alternativeRule", "school_rank <= 10");
  auto& row = find<ScoreRow>("math");
  auto& box = find<NumberBox>({}, &row);
  drag(row.slider(), row.slider().handlePosition(), {row.chart().screenScale().pixelOf(600), 10});
  ASSERT_TRUE(box.value());
  EXPECT_NEAR(*box.value(), 600, 1);

  enter(box, "610.5");
  EXPECT_EQ(alternative(), "school_rank <= 10 and math >= 610.5");
  QTest::keyClick(&box, Qt::Key_Up);
  QTest::keyClick(&row.slider(), Qt::Key_Right);
  EXPECT_EQ(box.value(), 612);
  enter(box, "six");
  EXPECT_EQ(box.text(), "612");
  QTest::keyClick(&row.slider(), Qt::Key_Home);
  EXPECT_EQ(alternative(), "school_rank <= 10");
}

TEST_F(ThresholdsWorkspace, ADragKeepsToThePolicysStep) {
  type("Step of math", "25");
  type("alternativeRule", "math >= 600");
  HistogramChart& chart = find<ScoreRow>("math").chart();
  drag(chart, lineAt(chart, 600), lineAt(chart, 631));
  EXPECT_EQ(alternative(), "math >= 625");
}

TEST_F(ThresholdsWorkspace, TheSlidersMarksAreWhereTheTargetIsMet) {
  type("alternativeRule", "school_rank <= 10");
  auto& row = find<ScoreRow>("school_rank");
  const std::vector<Stretch> stretches = row.slider().stretches();
  const auto met = std::ranges::find_if(stretches, [](const Stretch& stretch) { return stretch.cutoffs.contains(10); });
  ASSERT_NE(met, stretches.end());
  EXPECT_EQ(met->verdict, SweepVerdict::Qualifies);
  auto& box = find<NumberBox>({}, &row);
  enter(box, QString::number(met->cutoffs.high));
  EXPECT_THAT(text("verdict"), HasSubstr("✓"));
  QTest::keyClick(&box, Qt::Key_Up);
  EXPECT_THAT(text("verdict"), HasSubstr("✕"));
}

TEST_F(ThresholdsWorkspace, TheHeatmapsCornerMovesTwoCutoffs) {
  type("alternativeRule", "math >= 600 and school_rank <= 20");
  showView("Heatmaps");
  auto& map = find<DiversityMap>();
  const int steps = document.undoStack().count();
  drag(map, map.positionOf(600, 20), map.positionOf(640, 50));
  EXPECT_NEAR(work().alternative->find("math")->cutoff, 640, 3);
  EXPECT_NEAR(work().alternative->find("school_rank")->cutoff, 50, 1.5);
  EXPECT_EQ(document.undoStack().count(), steps + 1);
  EXPECT_THAT(map.figures().rows,
              testing::Contains(QStringList{"school_rank ≤ 10", "661", "28.1%", "0.951", "Meets the target"}));
}

TEST_F(ThresholdsWorkspace, ClickingASuggestionOrAPointLoadsItsRule) {
  type("Target share", "22");
  const ThresholdAnswer answer = page.session().analysis()->answer;
  ASSERT_GT(answer.suggestions.size(), 1);
  auto& list = find<QListWidget>("suggestions");
  QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
  EXPECT_EQ(work().alternative, answer.suggestions[1].rule);

  showView("Trade-off");
  auto& chart = find<FrontierChart>("frontier");
  chart.repaint();
  const QPointF point = chart.positionOf(chart.frontierData().curves[0].points.back());
  drag(chart, point, point);
  EXPECT_NEAR(*page.session().figures()->alternative->diversity, *answer.frontier.back().diversity, 0.002);
  find<QCheckBox>("paperAxes").click();
  EXPECT_EQ(chart.frontierData().axis, FrontierAxis::Similarity);
  EXPECT_EQ(chart.livePoint()->x, page.session().figures()->alternative->similarity);

  find<QToolButton>("Back to best").click();
  EXPECT_EQ(alternative(), formatRule(answer.suggestions[0].rule));
}

}  // namespace
}  // namespace greenline
