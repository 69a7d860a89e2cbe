#include "tests/ui/thresholds/workspace_fixture.h"

#include "core/report/report.h"
#include "ui/charts/canvas/export.h"
#include "ui/charts/frontier/frontier_chart.h"
#include "ui/charts/frontier/threshold_frontier.h"
#include "ui/charts/plots/group_heatmap.h"
#include "ui/common/notice.h"
#include "ui/thresholds/views/histogram_view.h"

namespace greenline {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> linesOf(const std::vector<ListEntry>& listing) {
  std::vector<std::string> lines;
  lines.reserve(listing.size());
  for (const ListEntry& entry : listing)
    lines.push_back(toStd((QStringList{entry.label, entry.summary} + entry.remarks + entry.cautions).join(" | ")));
  return lines;
}

class FormsAnswer : public SecondRouteWorkspace {
 protected:
  std::vector<std::string> lines() { return linesOf(page.session().listing()); }
  void clickRow(int row) {
    auto& list = find<QListWidget>("suggestions");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
  }
  // Searches again, and calls `look` as the first interim answer is shown.
  void atFirstStage(const std::function<void()>& look) {
    int stages = 0;
    const QObject watcher;
    QObject::connect(&page.session(), &ThresholdSession::analysisChanged, &watcher, [&] {
      if (page.session().analysis() && page.session().analysis()->answer.interim && stages++ == 0) look();
    });
    page.session().searchAgain();
    settle();
    EXPECT_GE(stages, 2);
    EXPECT_FALSE(page.session().analysis()->answer.interim);
  }
};

TEST_F(FormsAnswer, ListsTheBestOfEachFormWithItsChanges) {
  EXPECT_EQ(lines().at(0), "Second route | changes 337, drops 152");
  EXPECT_THAT(lines(), Contains("Weighted sum | changes 363, drops 197"));
  EXPECT_THAT(lines(), Contains("Cutoffs | changes 962, drops 497"));
  page.session().edit("Change", [](ThresholdWork& edited) { edited.request.limits.context.clear(); });
  settle();
  EXPECT_THAT(lines(), Contains("Cutoffs | no rule qualifies"));
}

TEST_F(FormsAnswer, PutsTheSimplestRuleBesideTheBest) {
  page.session().edit("Open", [](ThresholdWork& edited) { edited = sampleNamed("students").workInWindow(); });
  settle();
  EXPECT_THAT(lines(), ElementsAre(StartsWith("Second route | changes 380"),
                                   "Simplest: cutoffs | changes 386, drops 163 | Within 2% of the fewest changes.",
                                   "Weighted sum | no better than cutoffs"));
  clickRow(1);
  EXPECT_EQ(alternative(), "school_rank <= 10");
  clickRow(2);
  EXPECT_EQ(alternative(), "school_rank <= 10");
}

TEST_F(FormsAnswer, SaysWhichFormsWereStoppedAndWhichConditionsAreIdle) {
  Analysis stopped = *page.session().analysis();
  stopped.answer.suggestions.resize(1);
  stopped.answer.forms[0].best->rule = parseRule("school_rank <= 100");
  stopped.answer.forms[1].status = Status::TimeLimit;
  stopped.answer.forms[2] = {.form = RuleForm::Composite, .status = Status::TimeLimit};
  const std::vector<std::string> listed = linesOf(listingOf(stopped));
  EXPECT_THAT(listed.at(0), HasSubstr("Stopped early"));
  EXPECT_THAT(listed.at(1), HasSubstr("school_rank ≤ 100 does nothing but turn away"));
  EXPECT_THAT(listed.at(1), HasSubstr("no achievement score"));
  EXPECT_EQ(listed.back(), "Weighted sum | stopped before any qualified");
}

TEST_F(FormsAnswer, ShowsTheCutoffsFirstButDoesNotReportThem) {
  atFirstStage([this] {
    EXPECT_THAT(lines().front(), StartsWith("Cutoffs | changes 962"));
    EXPECT_THAT(lines(), Contains("Second route | still searching…"));
    EXPECT_EQ(text("searchStatus"), "The best so far. Searching second routes…");
    EXPECT_THAT(alternative(), Not(HasSubstr(" or ")));
    EXPECT_THAT(toStd(find<FrontierChart>("frontier").subtitle()), HasSubstr("still under way"));
    ProjectAnswers answers;
    EXPECT_THROW(page.addAnswerTo(answers), DataError);
  });
  EXPECT_THAT(alternative(), HasSubstr(" or "));
}

TEST_F(FormsAnswer, GivesNoVerdictWhileFormsRemain) {
  type("Most changed", "400");
  atFirstStage([this] { EXPECT_THAT(text("searchStatus"), StartsWith("Nothing qualifies so far.")); });
  EXPECT_THAT(text("verdict"), StartsWith("✓"));
}

TEST_F(FormsAnswer, KeepsTheRuleThatWasChosenDuringTheSearch) {
  atFirstStage([this] { clickRow(0); });
  EXPECT_EQ(alternative(), "math >= 596 and school_rank <= 48 and free_lunch = Yes");
  EXPECT_THAT(lines().front(), StartsWith("Second route"));
}

TEST_F(FormsAnswer, OffersARequirementForARouteWithNoAchievementScore) {
  type("alternativeRule", "math >= 660 or free_lunch = Yes");
  auto& cautions = find<Notice>("cautions");
  ASSERT_TRUE(cautions.isVisible());
  EXPECT_THAT(toStd(cautions.text()), HasSubstr("free_lunch = Yes has no achievement score"));
  find<QPushButton>({}, &cautions).click();
  settle();
  ASSERT_TRUE(limits().requirement.uses("math"));
  EXPECT_THAT(alternative(), HasSubstr("math"));
  EXPECT_FALSE(work().alternative);
  EXPECT_FALSE(cautions.isVisible());
}

TEST_F(FormsAnswer, SaysHowScoresFollowTheGroupsAndWarnsOfACopy) {
  showView("Groups");
  EXPECT_THAT(text("proxies"), HasSubstr("free_lunch = Yes: 79%"));
  EXPECT_FALSE(find<Notice>("proxyWarning").isVisible());
  std::string rows = "group,score,district\n";
  for (int row = 0; row < 400; ++row)
    rows += (row % 2 == 0 ? "A," : "B,") + std::to_string(row * 37 % 101) +
            (row % 2 == 0 && row > 8 ? ",North\n" : ",South\n");
  page.session().edit("Open", [&](ThresholdWork& edited) {
    edited = {.data = {scratch.write("copy.csv", rows)},
              .request = {.pool = {.group = "group", .focus = {"A"}},
                          .current = parseRule("score >= 70"),
                          .limits = {.context = {{"district", "North"}}}}};
  });
  settle();
  EXPECT_TRUE(find<Notice>("proxyWarning").isVisible());
  EXPECT_THAT(toStd(find<Notice>("proxyWarning").text()), HasSubstr("district = North"));
}

TEST_F(FormsAnswer, DrawsACurveForEachFormWhosePointsCanBeClicked) {
  showView("Trade-off");
  auto& chart = find<FrontierChart>("frontier");
  const std::vector<FrontierCurve> curves = chart.frontierData().curves;
  ASSERT_EQ(curves.size(), 3);
  ThresholdAnswer answer = page.session().analysis()->answer;
  std::set<std::pair<Mark, Qt::PenStyle>> looks;
  for (const FrontierCurve& curve : curves) {
    const LegendEntry look = legendEntryOf(curve, ChartStyle::forExport());
    looks.emplace(look.mark, look.line);
    const FrontierPoint& point = curve.points.back();
    EXPECT_EQ(toQt(displayRule(ruleOfPoint(answer, point.id).rule)), point.name);
    QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(point).toPoint());
    settle();
    EXPECT_NEAR(page.session().figures()->alternative->changed, point.x, 10);
  }
  EXPECT_EQ(looks.size(), 3);
  saveChart(*page.chartInView(), scratch.output("chart.svg"));
  EXPECT_THAT(scratch.read("chart.svg"), HasSubstr("Weighted sum"));
  answer.forms.clear();
  EXPECT_EQ(thresholdFrontier(answer, work().request).curves.size(), 1);
}

TEST_F(FormsAnswer, RoutesBehindARequirementAreDraggedWithoutIt) {
  type("requirement", "math >= 560");
  type("alternativeRule", "math >= 560 and (math >= 660 or school_rank <= 20)");
  EXPECT_THAT(text("requiredOfAll"), HasSubstr("math ≥ 560"));
  const std::string broughtByRank = text("Figures of route 2");
  HistogramChart& chart = find<ScoreRow>("math").chart();
  drag(chart, {chart.screenScale().pixelOf(660), 50}, {chart.screenScale().pixelOf(690), 50});
  EXPECT_THAT(alternative(), testing::MatchesRegex("math >= 560 and .math >= 6[89]. or school_rank <= 20."));
  type("alternativeRule", "math >= 660 or (math >= 560 and school_rank <= 20)");
  EXPECT_EQ(text("Figures of route 2"), broughtByRank);
}

TEST_F(FormsAnswer, DraggingTheCurrentRuleOutlastsANewWeightedSum) {
  click("A second route");
  choose("Rule to adjust", "Adjust today's rule");
  const QPointer<HistogramChart> chart = &find<ScoreRow>("math").chart();
  const auto at = [&](double score) { return QPointF(chart->screenScale().pixelOf(score), 40); };
  find<QScrollArea>({}, &find<HistogramView>()).ensureWidgetVisible(chart);
  move(*chart, at(639));
  press(*chart, at(639));
  const std::string before = alternative();
  click("A second route");
  ASSERT_NE(alternative(), before);
  ASSERT_TRUE(chart);
  move(*chart, at(660));
  release(*chart, at(660));
  EXPECT_NEAR(work().request.current.conditions.at(0).cutoff, 660, 2);
}

TEST_F(FormsAnswer, ASumWithExtraPointsHasTwoLinesToDrag) {
  type("alternativeRule", "math - 2*school_rank + 60*(free_lunch = Yes) >= 600");
  showView("Heatmaps");
  HeatmapChart& map = find<GroupHeatmap>();
  drag(map, map.positionOf(620, 40), map.positionOf(650, 40));
  const RuleNode dragged = treeOf(*work().alternative);
  ASSERT_EQ(dragged.kind, NodeKind::Cutoff);
  EXPECT_NEAR(dragged.number, 630, 6);
}

}  // namespace
}  // namespace greenline
