#include <gmock/gmock.h>

#include <QClipboard>
#include <QSvgRenderer>
#include <QTest>
#include <QtWidgets>
#include <random>

#include "core/base/error.h"
#include "tests/support/scratch.h"
#include "ui/charts/canvas/export.h"
#include "ui/charts/canvas/export_dialog.h"
#include "ui/charts/canvas/label_placer.h"
#include "ui/charts/frontier/frontier_chart.h"
#include "ui/charts/frontier/frontier_ranges.h"
#include "ui/charts/frontier/threshold_frontier.h"
#include "ui/charts/plots/group_heatmap.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

FrontierData threePoints() {
  return {.title = "Earning <=50K & more",
          .xTitle = "Steps <b>from</b> <=50K",
          .current = FrontierPoint{1, 0.8, "today"},
          .curves = {
              {.points = {
                   {0.97, 0.88, "<img src=x>", "first", 0}, {0.93, 0.96, "a < b", "", 1}, {0.9, 0.99, "far", "", 2}}}}};
}

int pixelsNear(const QImage& image, const QColor& colour) {
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const QColor pixel = image.pixelColor(x, y);
      count +=
          qAbs(pixel.red() - colour.red()) + qAbs(pixel.green() - colour.green()) + qAbs(pixel.blue() - colour.blue()) <
          24;
    }
  }
  return count;
}

template <typename Widget>
Widget& namedIn(const QWidget& parent, const QString& name) {
  for (Widget* widget : parent.findChildren<Widget*>()) {
    if (widget->accessibleName() == name) return *widget;
  }
  throw std::runtime_error("No widget is called " + toStd(name));
}

// The share rises from 0.4% to 0.8% of those selected.
ThresholdAnswer smallGains(const Goal& goal) {
  const auto rule = [&](double share, double changed) {
    RuleFigures figures{{share, goal.diversity(share), 1 - changed / 25'000}};
    figures.selected = 5000;
    figures.focus = share * figures.selected;
    figures.changed = changed;
    return figures;
  };
  ThresholdAnswer answer;
  answer.goal = goal;
  answer.current = rule(0.004, 0);
  answer.frontier = {rule(0.006, 900), rule(0.008, 2000)};
  return answer;
}

TEST(Scale, MapsValuesToPixelsAndBack) {
  const Scale across{{400, 800}, 50, 250};
  EXPECT_DOUBLE_EQ(across.pixelOf(500), 100);
  EXPECT_DOUBLE_EQ(across.valueAt(200), 700);
  EXPECT_DOUBLE_EQ(across.resolution(), 2);
  EXPECT_EQ(across.valueAt(-10), 400);
  EXPECT_EQ(across.valueAt(999), 800);
  EXPECT_EQ(across.pixelWithin(1e9), 250);

  const Scale up{{0, 1}, 300, 100};
  EXPECT_DOUBLE_EQ(up.pixelOf(0.25), 250);
  EXPECT_DOUBLE_EQ(up.valueAt(150), 0.75);
  EXPECT_EQ((Scale{{5, 5}, 0, 100}.pixelOf(5)), 50);
  EXPECT_EQ((Scale{{1, 2}, 7, 7}.valueAt(7)), 1);
}

TEST(Scale, HasRoundTicks) {
  EXPECT_THAT(ticksOf({487, 774}, roundStep(70)), ElementsAre(500, 600, 700));
  EXPECT_EQ(tickLabel(0.1 * 3, 0.05), "0.30");
  EXPECT_EQ(tickLabel(25000, 5000), "25k");
}

TEST(LabelPlacer, NeverOverlapsOrLeavesItsBounds) {
  std::mt19937 random(1);
  const QRectF bounds(0, 0, 600, 400);
  const QRectF obstacle(250, 150, 100, 100);
  LabelPlacer placer(bounds);
  placer.avoid(obstacle);
  std::vector<QRectF> taken{obstacle};
  for (int label = 0; label < 150; ++label) {
    const auto box = placer.place(QPointF(random() % 600, random() % 400), QSizeF(30 + random() % 90, 16));
    if (!box) continue;
    EXPECT_TRUE(bounds.contains(*box));
    for (const QRectF& other : taken) EXPECT_FALSE(other.intersects(*box));
    taken.push_back(*box);
  }
  EXPECT_GT(taken.size(), 50);
}

TEST(LabelPlacer, LeavesRoomForALeaderThatPassesNoOtherPoint) {
  for (const double neighbour : {205, 220}) {
    LabelPlacer placer({0, 90, 400, 20});
    placer.addLandmark({neighbour, 100});
    EXPECT_LT(placer.place({200, 100}, {60, 16}).value().right(), 200 - 15) << neighbour;
  }
}

TEST(ThresholdFrontier, PlotsTheShareAgainstDecisionsChanged) {
  const Request request{.pool = {.group = "black", .focus = {"Yes"}}};
  const ThresholdAnswer answer = smallGains(Goal({}, 0.07));
  const ChartTable people = FrontierChart(thresholdFrontier(answer, request)).figures();
  EXPECT_EQ(people.headers[3], "Share of those selected (black: Yes)");
  EXPECT_EQ(people.rows.back().mid(2, 2), (QStringList{"2,000", "0.8%"}));
  EXPECT_THAT(toStd(people.rows.back().back()), HasSubstr("Selects 5,000, of whom 40"));
  const ChartTable paper =
      FrontierChart(thresholdFrontier(answer, request, Across::Objective, FrontierUnits::Paper)).figures();
  EXPECT_EQ(paper.rows.back().mid(2, 2), (QStringList{"0.920", "0.938"}));
}

TEST(ThresholdFrontier, TakesInANearGoalButOnlyNamesAFarOne) {
  EXPECT_GT(rangeUp(thresholdFrontier(smallGains(Goal::ofShares({0.01, 1})), {})).high, 1);
  const FrontierData far = thresholdFrontier(smallGains(Goal::ofShares({0.05, 1})), {});
  EXPECT_LT(rangeUp(far).high, 1);
  const Scratch scratch;
  writeFrontierChart(far, scratch.output("chart.svg"));
  EXPECT_THAT(scratch.read("chart.svg"), HasSubstr("Goal: at least 5.0%, above this chart"));
}

TEST(GroupHeatmap, SharesItsColoursAndMarksNoRuleThatHasNoCutoff) {
  const ScoreAxis axis{.name = "score", .edges = {.count = 2}};
  const Heatmap map{axis, axis, {{.name = "few", .cells = {10}, .total = 10}, {.cells = {100}, .total = 100}}};
  const ChartStyle style = ChartStyle::forExport();
  GroupHeatmap few(map, 0);
  few.setPalette(lightPalette());
  const QImage image = few.grab().toImage();
  EXPECT_EQ(image.pixelColor(few.positionOf(0.5, 0.5).toPoint()), style.ramp(0.1));
  EXPECT_EQ(pixelsNear(image.copy({few.positionOf(0, 0).toPoint() - QPoint(3, 3), QSize(7, 7)}), style.current), 0);
}

TEST(ExportDialog, ExportsTheWordsSizeLabelsAndThemeThatWereChosen) {
  FrontierChart chart(threePoints());
  chart.setLivePoint(chart.frontierData().curves[0].points[1]);
  askToExport(chart);
  const auto& dialog = *chart.findChild<QDialog*>("exportDialog");
  namedIn<QLineEdit>(dialog, "Title").setText("For the <board>");
  namedIn<QPlainTextEdit>(dialog, "Caption").setPlainText("Last year's applicants");
  namedIn<QComboBox>(dialog, "Size").setCurrentText("Standard slide (4:3)");
  namedIn<QComboBox>(dialog, "Background").setCurrentText("Dark");
  namedIn<QListWidget>(dialog, "Points to label")
      .findItems("today", Qt::MatchExactly)
      .at(0)
      ->setCheckState(Qt::Unchecked);
  EXPECT_LT(namedIn<QLabel>(dialog, "Preview").pixmap().toImage().pixelColor(2, 2).lightness(), 50);
  const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
  (*std::ranges::find(buttons, QString("C&opy"), &QPushButton::text))->click();

  const QImage image = QGuiApplication::clipboard()->image();
  EXPECT_EQ(image.size(), QSize(1600, 1200));
  EXPECT_LT(image.pixelColor(2, 2).lightness(), 50);
  const std::string svg = QGuiApplication::clipboard()->mimeData()->data("image/svg+xml").toStdString();
  for (const char* text : {"For the &lt;board&gt;", "Last year's applicants", ">far<"})
    EXPECT_THAT(svg, HasSubstr(text));
  for (const char* text : {"Earning", "today", "Being reviewed"}) EXPECT_THAT(svg, Not(HasSubstr(text)));
}

TEST(ChartExport, WritesAnImageOfTheSizeAskedForOnWhite) {
  const Scratch scratch;
  FrontierChart chart(threePoints());
  chart.setPalette(darkPalette());
  saveChart(chart, scratch.output("chart.PNG"), {.pixels = {1200, 500}});
  const QImage image(toQt(scratch.path("chart.PNG")));
  ASSERT_EQ(image.size(), QSize(1200, 500));
  EXPECT_EQ(image.pixelColor(2, 2), Qt::white);
  // The legend is left out. How much of a thin line has its full colour varies with the font, so the dots must suffice.
  EXPECT_GT(pixelsNear(image.copy(0, 130, 1200, 370), ChartStyle::forExport().focus), 50) << "no frontier";
  EXPECT_GT(pixelsNear(image.copy(0, 0, 600, 50), ChartStyle::forExport().ink), 200) << "no title";
}

TEST(ChartExport, WritesVectorsWithUsersTextAsItIs) {
  const Scratch scratch;
  writeFrontierChart(threePoints(), scratch.output("chart.svg"));
  const std::string svg = scratch.read("chart.svg");
  EXPECT_TRUE(QSvgRenderer(QByteArray::fromStdString(svg)).isValid());
  EXPECT_THAT(svg, Not(HasSubstr("<image")));
  const std::string words = toStd(QTextDocumentFragment::fromHtml(toQt(svg)).toPlainText());
  for (const char* text : {"Earning <=50K & more", "Steps <b>from</b> <=50K", "<img src=x>", "a < b", "far", "today",
                           "Diversity", "Meets the target", "0.96"}) {
    EXPECT_THAT(words, HasSubstr(text));
  }

  writeFrontierChart(threePoints(), scratch.output("chart.pdf"));
  EXPECT_THAT(scratch.read("chart.pdf"), testing::StartsWith("%PDF"));
  EXPECT_THAT(scratch.read("chart.pdf"), HasSubstr("/FontDescriptor"));
  EXPECT_THAT(scratch.read("chart.pdf"), Not(HasSubstr("/Subtype /Image")));
}

TEST(ChartExport, RefusesWhatItCannotWrite) {
  const Scratch scratch;
  EXPECT_THROW(writeFrontierChart(threePoints(), scratch.output("chart.gif")), UsageError);
  EXPECT_THROW(writeFrontierChart(threePoints(), scratch.output("no/such/folder.png")), DataError);
}

TEST(ChartExport, CopiesAnImageAndVectors) {
  copyChart(FrontierChart(threePoints()));
  EXPECT_EQ(QGuiApplication::clipboard()->image().size(), QSize(1920, 1080));
  EXPECT_TRUE(QSvgRenderer(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml")).isValid());
}

TEST(FrontierChart, ReportsClicksAndArrowKeys) {
  FrontierChart chart(threePoints());
  const QImage picture = chart.grab().toImage();
  const QPoint middle = chart.positionOf(chart.frontierData().curves[0].points[1]).toPoint();
  // The fonts decide where between two pixels the mark falls, and so how many it fills. A line alone fills under 14.
  EXPECT_GE(pixelsNear(picture.copy(middle.x() - 3, middle.y() - 3, 7, 7), ChartStyle::forExport().focus), 14)
      << "The point was drawn somewhere else";

  std::vector<int> chosen;
  QObject::connect(&chart, &FrontierChart::pointChosen, [&](int id) {
    chosen.push_back(id);
    chart.setLivePoint(chart.frontierData().curves[0].points[id]);
  });
  QTest::mouseClick(&chart, Qt::LeftButton, {}, middle + QPoint(40, 40));
  QTest::mouseClick(&chart, Qt::LeftButton, {}, middle + QPoint(3, -2));
  for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Home}) QTest::keyClick(&chart, key);
  EXPECT_THAT(chosen, ElementsAre(1, 0, 0, 1, 2));
}

TEST(FrontierChart, GivesItsFiguresAsATable) {
  const ChartTable table = FrontierChart(threePoints()).figures();
  ASSERT_EQ(table.rows.size(), 4);
  EXPECT_EQ(table.rows[1], (QStringList{"Frontier", "<img src=x>", "0.970", "0.880", "first"}));
}

}  // namespace
}  // namespace greenline
