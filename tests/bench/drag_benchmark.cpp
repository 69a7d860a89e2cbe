// Drags cutoffs in the real window and times each mouse move until its frame is painted.
// Usage: drag_benchmark TABLE.csv [MOVES]. The table has the scores s1, s2 and s3, and a column `group` that holds B.

#include <fmt/format.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <algorithm>
#include <cmath>

#include "ui/charts/plots/diversity_map.h"
#include "ui/common/theme.h"
#include "ui/shell/main_window.h"
#include "ui/thresholds/thresholds_page.h"
#include "ui/thresholds/views/formula_row.h"

namespace greenline {
namespace {

constexpr int kMouseMilliseconds = 16;

// Notes when the window has finished painting.
class TimedApplication : public QApplication {
 public:
  using QApplication::QApplication;

  bool notify(QObject* receiver, QEvent* event) override {
    const bool frame = event->type() == QEvent::UpdateRequest && receiver->isWidgetType();
    const bool handled = QApplication::notify(receiver, event);
    if (frame && firstFrame < 0) firstFrame = elapsed();
    return handled;
  }
  double elapsed() const { return static_cast<double>(clock.nsecsElapsed()) / 1e6; }

  QElapsedTimer clock;
  double firstFrame = 0;
};

void report(const char* what, std::vector<double> times) {
  if (times.empty()) throw Error(fmt::format("{}: nothing was painted.", what));
  std::ranges::sort(times);
  fmt::print("{:<28} median {:7.2f} ms   p99 {:7.2f} ms   ({} times)\n", what, times[times.size() / 2],
             times[times.size() * 99 / 100], times.size());
}

// Back and forth along `path`, at the pace of a 60 Hz mouse, with results arriving in between as they would.
std::vector<double> timeDrag(TimedApplication& application, QWidget& chart, const QLineF& path, int moves) {
  QWindow* window = chart.window()->windowHandle();
  const auto at = [&](int move) {
    const double along = 1 - std::abs(move % 40 - 20) / 20.0;
    return chart.mapTo(chart.window(), path.pointAt(along)).toPoint();
  };
  std::vector<double> times;
  QTest::mousePress(window, Qt::LeftButton, {}, at(0));
  for (int move = 1; move <= moves; ++move) {
    application.firstFrame = -1;
    application.clock.start();
    QTest::mouseMove(window, at(move));
    QCoreApplication::processEvents();
    if (application.firstFrame >= 0) times.push_back(application.firstFrame);
    QTest::qWait(std::max(1, kMouseMilliseconds - static_cast<int>(application.elapsed())));
  }
  QTest::mouseMove(window, at(0));
  QTest::mouseRelease(window, Qt::LeftButton, {}, at(0));
  return times;
}

QLineF lineBetween(const HistogramChart& chart, double from, double to) {
  return {chart.screenScale().pixelOf(from), 60, chart.screenScale().pixelOf(to), 60};
}

// The shapes take turns, so that a busy spell of the machine falls on all of them alike.
void compareShapes(TimedApplication& application, MainWindow& window, int moves) {
  constexpr int kMovesPerTurn = 40;
  struct Shape {
    const char* name;
    const char* rule;
    std::vector<double> times;
  };
  std::array<Shape, 4> shapes{{{"drag a plain cutoff", "s1 >= 45 and s2 >= 50"},
                               {"drag a cutoff of two routes", "s1 >= 70 or (s1 >= 45 and s2 >= 50)"},
                               {"drag a composite's cutoff", "(0.5*s1 + 0.3*s2 + 0.2*s3) >= 45"},
                               {"drag a weight", "(0.5*s1 + 0.3*s2 + 0.2*s3) >= 45"}}};
  for (int moved = 0; moved < moves; moved += kMovesPerTurn) {
    for (Shape& shape : shapes) {
      window.document().edit(shape.name,
                             [&](Project& project) { project.thresholds.alternative = parseRule(shape.rule); });
      Job::waitUntilAllIdle();
      QTest::qWait(50);
      QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
      auto* formula = window.findChild<FormulaRow*>();
      HistogramChart& chart = formula ? formula->scoreRow().chart() : window.findChild<ScoreRow*>("s1")->chart();
      QWidget* held = &chart;
      QLineF path = lineBetween(chart, 45, 60);
      if (&shape == &shapes.back()) {
        held = formula->findChild<QSlider*>(QString(), Qt::FindDirectChildrenOnly);
        path = QLineF(held->width() / 2.0, held->height() / 2.0, 0.8 * held->width(), held->height() / 2.0);
      }
      std::ranges::copy(timeDrag(application, *held, path, kMovesPerTurn), std::back_inserter(shape.times));
    }
  }
  for (const Shape& shape : shapes) report(shape.name, shape.times);
}

void run(TimedApplication& application, const std::string& path, int moves) {
  MainWindow window;
  ThresholdWork work{.data = {path}, .alternative = parseRule("s1 >= 45 and s2 >= 50")};
  work.request = {.pool = {.group = "group", .focus = {"B"}, .scores = {"s1", "s2", "s3"}},
                  .current = parseRule("s1 >= 55"),
                  .goal = {.target = 0.24},
                  .effort = {.timeLimitSeconds = 10}};
  window.document().reset({.thresholds = work});
  window.resize(1280, 720);
  window.show();
  Job::waitUntilAllIdle();
  const ThresholdSession& session = window.findChild<ThresholdsPage*>()->session();
  if (!session.analysis()) throw Error(session.error().toStdString());
  fmt::print("{} rows\n", session.pool()->size());

  std::vector<double> repaints;
  for (int repaint = 0; repaint < 60; ++repaint) {
    // With nothing kept from the last frame, as after a resize.
    application.clock.start();
    for (Chart* chart : window.findChildren<Chart*>()) {
      QEvent change(QEvent::PaletteChange);
      QApplication::sendEvent(chart, &change);
    }
    window.repaint();
    repaints.push_back(application.elapsed());
  }
  report("full repaint", repaints);

  // What follows each move of the current rule: optimum, suggestions, frontier and assessments, on the pool at hand.
  std::vector<double> analyses;
  for (double spent = 0; analyses.size() < 30 && spent < 3000; spent += analyses.back()) {
    application.clock.start();
    analyse(session.analysis()->inputs, work.request);
    analyses.push_back(application.elapsed());
  }
  report("whole analysis", analyses);

  HistogramChart& histogram = window.findChild<ScoreRow*>("s1")->chart();
  report("drag the alternative", timeDrag(application, histogram, lineBetween(histogram, 45, 20), moves));
  Job::waitUntilAllIdle();
  report("drag the current rule", timeDrag(application, histogram, lineBetween(histogram, 55, 80), moves));

  window.findChild<QTabWidget*>("thresholdViews")->setCurrentIndex(2);
  Job::waitUntilAllIdle();
  auto* map = window.findChild<DiversityMap*>();
  report("drag the heatmap's corner",
         timeDrag(application, *map, {map->positionOf(45, 50), map->positionOf(20, 75)}, moves));
  window.findChild<QTabWidget*>("thresholdViews")->setCurrentIndex(1);
  compareShapes(application, window, moves);
}

}  // namespace
}  // namespace greenline

int main(int argc, char** argv) {
  try {
    if (argc < 2) throw greenline::UsageError("Usage: drag_benchmark TABLE.csv [MOVES]");
    const QTemporaryDir home;  // Neither the user's layout nor their recovery files.
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
      qputenv(variable, home.path().toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
    greenline::TimedApplication application(argc, argv);
    greenline::applyTheme(greenline::Theme::Light);
    greenline::run(application, argv[1], argc > 2 ? std::stoi(argv[2]) : 600);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
