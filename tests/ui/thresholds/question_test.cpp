#include "tests/ui/thresholds/workspace_fixture.h"

#include <fmt/format.h>

#include <sstream>

#include "app/commands/command_line.h"
#include "core/base/format.h"
#include "ui/charts/canvas/export.h"
#include "ui/common/notice.h"
#include "ui/common/number_box.h"
#include "ui/common/text_table.h"

namespace greenline {
namespace {

using testing::HasSubstr;

QJsonObject commandsAnswer(std::vector<std::string> words) {
  std::ostringstream out;
  std::ostringstream err;
  words.emplace_back("--json");
  EXPECT_EQ(runCommandLine(words, {out, err}), 0) << err.str();
  return QJsonDocument::fromJson(QByteArray::fromStdString(out.str())).object();
}

std::string earners() {
  std::string text = "income,test,years\n";
  for (int row = 0; row < 400; ++row) {
    const bool low = row % 3 == 0;
    text += fmt::format("{},{},{}\n", low ? "<=50K" : ">50K", row * 37 % 71 + (low ? 10 : 28), row * 11 % 20);
  }
  return text;
}

// Answers the import dialog, which is modal, once it has read the file.
void whenImportIsReady(const std::function<void(QDialog&)>& answer) {
  QTimer::singleShot(0, [answer] {
    Job::waitUntilAllIdle();
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    ASSERT_NE(dialog, nullptr);
    answer(*dialog);
  });
}

TEST_F(ThresholdsWorkspace, OpensOnAnAnswerWithoutChangingTheDocument) {
  EXPECT_EQ(headline("Selected").before, "601");
  EXPECT_EQ(headline("Black").before, "11.6%");
  EXPECT_THAT(text("verdict"), HasSubstr("Meets the target of 28.0% to 38.0%"));
  EXPECT_THAT(text("rowTally"), HasSubstr("6,110 rows read: 6,098 used"));
  for (const char* view : {"Heatmaps", "Trade-off", "Groups", "Will it hold?", "Compare"}) showView(view);
  EXPECT_FALSE(document.isModified());
  EXPECT_LE(page.minimumSizeHint().width(), 1280);
  EXPECT_LE(page.minimumSizeHint().height(), 640);
}

TEST_F(ThresholdsWorkspace, TypingTheCurrentRuleLeavesTheSlidersWhereTheyWere) {
  type("currentRule", "math >= 660");
  EXPECT_FALSE(adjustsToday());
  choose("Rule to adjust", "Adjust today's rule");
  type("currentRule", "math >= 650");
  EXPECT_TRUE(adjustsToday());
}

TEST_F(ThresholdsWorkspace, ExplainsALoneSuggestionAndTheSmallerCountsOfAHoldout) {
  EXPECT_THAT(text("searchStatus"), HasSubstr("Fewer scores offer nothing different"));
  EXPECT_EQ(headline("Selected").detail, "of 6,098");
  choose("Data to check on", "Rows held out");
  EXPECT_THAT(headline("Selected").detail, HasSubstr("30% held out"));
}

TEST_F(ThresholdsWorkspace, StatesTheSeatsInWholePeople) {
  document.edit("size", [](Project& project) { project.thresholds.request.limits.size = {0.9, 1.1}; });
  settle();
  EXPECT_EQ(find<QComboBox>("Seats").currentText(), "0.9 to 1.1 × today");
  EXPECT_EQ(find<NumberBox>("Seats, least").text(), "541");
  type("Seats, most", "700");
  EXPECT_EQ(work().request.limits.seats, (Range{541, 700}));
  choose("Seats", "Exactly as today");
  EXPECT_EQ(find<NumberBox>("Seats, most").text(), "601");
}

TEST_F(ThresholdsWorkspace, NoFieldMovesAsTheQuestionAndItsHintsChange) {
  const auto places = [this] {
    QList<QPoint> corners;
    for (const char* field : {"currentRule", "alternativeRule", "Aim at", "Outcome", "Seats", "More", "thresholdViews"})
      corners << find<QWidget>(field).mapTo(&page, QPoint());
    return corners;
  };
  const QList<QPoint> before = places();
  type("Target share", "3");
  EXPECT_THAT(text("goalHint"), HasSubstr("Asks little"));
  choose("Outcome", "reading");
  type("alternativeRule", "math >= 660 or free_lunch = Yes");
  type("currentRule", "maths > 1");
  EXPECT_EQ(places(), before);
  choose("Aim at", "Every group's impact ratio");
  EXPECT_EQ(places(), before);
  EXPECT_LE(find<QWidget>("questionSteps").minimumSizeHint().height(), 620);
}

TEST_F(ThresholdsWorkspace, MoreCountsWhatIsSetBehindIt) {
  type("Points either way", "2");
  EXPECT_EQ(work().request.goal.minDiversity, 0.98);
  EXPECT_EQ(text("More"), "More…");
  type("Most conditions", "2");
  type("Step of math", "10");
  EXPECT_EQ(text("More"), "More… (2 set)");
}

TEST_F(ThresholdsWorkspace, OpensACsvDragsAgreesWithTheCommandAndExports) {
  const std::string path = scratch.write("earners.csv", earners());
  whenImportIsReady([](QDialog& dialog) { dialog.accept(); });
  page.openFile(toQt(path));
  settle();
  ASSERT_EQ(work().data.path, path);
  choose("Groups", "income");
  if (work().request.pool.focus.empty()) tick("groups", "<=50K", 0);
  type("currentRule", "test >= 70");
  if (work().request.pool.scores.size() < 2) tick("scores", "years", 0);
  const std::vector<std::string> question{"--group", "income",  "--focus", "<=50K",  "--score",
                                          "test",    "--score", "years",   "--size", "0.95:1.05"};

  std::vector<std::string> words{"suggest", path, "--rule", "test >= 70"};
  words.insert(words.end(), question.begin(), question.end());
  words.insert(words.end(), {"--form", "cutoffs", "--form", "routes", "--form", "composite"});
  const QJsonObject answer = commandsAnswer(words);
  const QJsonObject best =
      answer["status"] == "optimal" ? answer["suggestions"][0].toObject() : answer["closest"].toObject();
  EXPECT_EQ(toQt(alternative()), best["rule"].toString());
  EXPECT_EQ(figure("Selected"), formatCount(best["selected"].toDouble()));
  EXPECT_EQ(changes(), fmt::format("{} dropped, {} added", best["dropped"].toInt(), best["added"].toInt()));
  EXPECT_THAT(text("paperScores"), HasSubstr(fmt::format("similarity {:.3f}", best["similarity"].toDouble())));

  type("alternativeRule", "test >= 60");
  HistogramChart& chart = find<ScoreRow>("test").chart();
  drag(chart, {chart.screenScale().pixelOf(60), 50}, {chart.screenScale().pixelOf(45), 50});
  ASSERT_EQ(alternative(), "test >= 45");
  words[0] = "evaluate";
  words[3] = alternative();
  const QJsonObject dragged = commandsAnswer(words)["current"].toObject();
  EXPECT_EQ(figure("Selected"), formatCount(dragged["selected"].toDouble()));
  EXPECT_EQ(figure("<=50K"), formatPercent(dragged["share"].toDouble()));
  EXPECT_THAT(text("paperScores"), HasSubstr(fmt::format("diversity {:.3f}", dragged["diversity"].toDouble())));

  for (const char* view : {"Histograms", "Heatmaps", "Trade-off"}) {
    showView(view);
    saveChart(*page.chartInView(), scratch.output("chart.svg"));
    EXPECT_THAT(scratch.read("chart.svg"), HasSubstr("&lt;=50K")) << view;
    saveChart(*page.chartInView(), scratch.output("chart.png"));
    const QImage image = QImage(toQt(scratch.path("chart.png"))).convertToFormat(QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    EXPECT_GT(std::count(pixels, pixels + image.width() * image.height(), ChartStyle::forExport().alternative.rgb()),
              100)
        << view;
  }
}

TEST_F(ThresholdsWorkspace, AFailedOpenLeavesTheWorkAlone) {
  const std::string before = changes();
  whenImportIsReady([](QDialog& dialog) { dialog.reject(); });
  page.openFile(toQt(scratch.path("missing.csv")));
  settle();
  EXPECT_FALSE(document.isModified());
  EXPECT_EQ(changes(), before);
}

TEST_F(ThresholdsWorkspace, SaysPlainlyWhatIsWrong) {
  type("currentRule", "maths >= 600");
  EXPECT_THAT(toStd(find<Notice>("ruleProblem").text()), HasSubstr("\"maths\""));
  EXPECT_FALSE(document.isModified());

  type("currentRule", "math >= 9999");
  EXPECT_THAT(toStd(find<Notice>("searchError").text()), HasSubstr("nobody"));

  const auto adviceAfter = [&](const std::function<void(ThresholdWork&)>& change) {
    page.session().edit("Change", change);
    settle();
    std::string advice = text("advice");
    EXPECT_EQ(headline("Selected").before, "");
    document.undoStack().undo();
    return advice;
  };
  EXPECT_THAT(adviceAfter([](auto& edited) { edited.request.pool.focus = {"Blak"}; }), HasSubstr("\"Blak\""));
  EXPECT_THAT(adviceAfter([](auto& edited) {
                edited.request.pool.filters = {{"race", "Black"}};
              }),
              HasSubstr("one group"));
  EXPECT_THAT(adviceAfter([&](auto& edited) { edited.data = {scratch.path("gone.csv")}; }), HasSubstr("gone.csv"));
  document.undoStack().undo();
  settle();
  EXPECT_EQ(headline("Selected").before, "601");
}

TEST_F(ThresholdsWorkspace, EveryLimitAndMeasureReachesTheRequest) {
  type("Most conditions", "1");
  EXPECT_EQ(alternative(), "school_rank <= 10");
  EXPECT_EQ(figure("Black"), "28.1%");
  EXPECT_EQ(changes(), "163 dropped, 223 added");
  type("Seats, least", "500");
  type("Seats, most", "700");
  type("Min. impact ratio", "0.5");
  find<QCheckBox>("Exempt groups under 2%").click();
  choose("Outcome", "reading");
  type("Mean at least", "600");
  type("Step of math", "10");
  type("Cutoff on school_rank, least", "12");
  choose("Similarity", "Jaccard");
  EXPECT_EQ(work().request.limits, (Limits{.seats = Range{500, 700},
                                           .maxConditions = 1,
                                           .cutoffs = {{"math", 10}, {"school_rank", {}, Range{12, 12}}},
                                           .minImpactRatio = 0.5,
                                           .exemptSmallGroups = false,
                                           .minOutcome = 600}));
  EXPECT_EQ(work().request.similarity, "jaccard");
  type("alternativeRule", "math >= 670");
  EXPECT_EQ(figure("reading"), headline("reading").before);
  EXPECT_GT(std::stod(figure("reading")), 600);

  document.undoStack().setIndex(0);
  settle();
  EXPECT_EQ(find<NumberBox>("Seats, most").text(), "1202");
  EXPECT_EQ(find<QComboBox>("Similarity").currentText(), "Overlap");
}

TEST_F(ThresholdsWorkspace, GroupsAndFiltersChangeThePool) {
  tick("groups", "Other", 1);
  EXPECT_THAT(text("rowTally"), HasSubstr("not compared"));
  choose("Filter column", "sex");
  choose("Filter value", find<QComboBox>("Filter value").itemText(0));
  EXPECT_THAT(text("rowTally"), HasSubstr("filtered out"));
  EXPECT_EQ(work().request.pool.filters.size(), 1);
}

TEST_F(ThresholdsWorkspace, SaysWhatWouldHaveToGive) {
  type("Target share", "60");
  EXPECT_THAT(text("searchStatus"), HasSubstr("No cutoff rule"));
  EXPECT_THAT(text("verdict"), HasSubstr("Below the target"));
  const std::vector<Relaxation>& relaxations = page.session().analysis()->answer.relaxations;
  ASSERT_FALSE(relaxations.empty());
  const QListWidgetItem* first = find<QListWidget>("suggestions").item(0);
  EXPECT_THAT(toStd(first->data(Qt::AccessibleDescriptionRole).toString()), HasSubstr("Closest"));
  const double reached = *page.session().analysis()->answer.closest->share;
  find<QPushButton>("Ease the goal to the closest").click();
  settle();
  EXPECT_NEAR(page.session().figures()->goal.band().low, reached, 0.001);
  EXPECT_THAT(text("verdict"), HasSubstr("✓"));
}

TEST_F(ThresholdsWorkspace, ASearchThatRanOutOfTimeSaysSoAndCanBeRepeated) {
  auto& again = find<QPushButton>("Search again");
  EXPECT_FALSE(again.isVisible());
  page.session().edit("Change", [](ThresholdWork& edited) {
    edited = sampleNamed("mortgages").work;
    edited.request.effort.timeLimitSeconds = 1e-9;
  });
  settle();
  EXPECT_THAT(text("searchStatus"), HasSubstr("stopped"));
  EXPECT_THAT(text("searchStatus"), testing::Not(HasSubstr("ended before")));
  EXPECT_GE(find<QListWidget>("suggestions").count(), 1);
  ASSERT_TRUE(again.isVisible());
  again.click();
  EXPECT_EQ(text("searchStatus"), "Searching…");
}

TEST_F(ThresholdsWorkspace, PinnedRulesAreComparedSideBySide) {
  QAction& pin = *page.menuActions().at(3);
  for (const char* rule : {"school_rank <= 10", "math >= 670"}) {
    type("alternativeRule", rule);
    pin.trigger();
  }
  showView("Compare");
  const TextTableModel& table = find<TextTableView>("comparison").table();
  EXPECT_EQ(table.headings(), (QStringList{"Figure", "Current", "Pinned 1", "Pinned 2"}));
  EXPECT_EQ(table.cellText()(1, 2), "661");
  EXPECT_EQ(table.cellText()(1, 3), "601");
  pin.trigger();
  EXPECT_THAT(work().pinned, testing::ElementsAre(parseRule("school_rank <= 10")));
}

TEST_F(ThresholdsWorkspace, CopiesTheWholeComparisonWithEachRuleOnOneLine) {
  type("alternativeRule", "math >= 600 and school_rank <= 10");
  showView("Compare");
  auto& table = find<TextTableView>("comparison");
  table.selectColumn(2);
  table.copy();
  settle();
  EXPECT_THAT(toStd(QGuiApplication::clipboard()->text()), HasSubstr("\tmath ≥ 600 and school_rank ≤ 10"));
}

TEST_F(ThresholdsWorkspace, GroupsWaitForTheAlternativeThatIsInView) {
  showView("Groups");
  auto& table = find<TextTableView>("Groups");
  enter(find<QWidget>("alternativeRule"), "math >= 612");
  EXPECT_FALSE(table.isVisible());
  settle();
  EXPECT_TRUE(table.isVisible());
  EXPECT_EQ(table.table().cellText()(1, 1), "Alternative");
}

TEST_F(ThresholdsWorkspace, CopiesTheRuleInThreeLanguages) {
  type("alternativeRule", "math >= 612");
  const QList<QAction*> actions = page.menuActions().at(4)->menu()->actions();
  const auto copied = [&](int index) {
    QAction* action = actions.at(index);
    (action->menu() ? action->menu()->actions().first() : action)->trigger();
    settle();
    return toStd(QGuiApplication::clipboard()->text());
  };
  EXPECT_EQ(copied(0), "math >= 612");
  EXPECT_THAT(copied(1), testing::AllOf(HasSubstr("SELECT"), HasSubstr("612")));
  EXPECT_THAT(copied(2), testing::AllOf(testing::StartsWith("="), HasSubstr("612")));
}

}  // namespace
}  // namespace greenline
