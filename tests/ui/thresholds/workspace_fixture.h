#pragma once

#include <gmock/gmock.h>

#include <QTest>
#include <QtWidgets>

#include "core/analysis/samples.h"
#include "tests/support/scratch.h"
#include "ui/common/text.h"
#include "ui/thresholds/answer/figure_tile.h"
#include "ui/thresholds/thresholds_page.h"
#include "ui/thresholds/views/score_row.h"

namespace greenline {

// Opens the workspace on the student sample, so that a test can use its widgets as a person would.
class ThresholdsWorkspace : public testing::Test {
 protected:
  explicit ThresholdsWorkspace(const ThresholdWork& opened = samples().front().work)
      : document{Project{.thresholds = opened}} {
    page.resize(1280, 650);
    page.show();
    settle();
  }

  static void settle() {
    Job::waitUntilAllIdle();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
  }

  // Finds a widget by object name or by accessible name.
  template <typename Widget>
  Widget& find(const QString& name = {}, QWidget* within = nullptr) {
    for (Widget* widget : (within ? within : &page)->findChildren<Widget*>()) {
      if (name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name) return *widget;
    }
    throw std::runtime_error("No widget is called " + toStd(name));
  }

  void showView(const QString& name) {
    auto& views = find<QTabWidget>("thresholdViews");
    for (int tab = 0; tab < views.count(); ++tab) {
      if (views.tabText(tab) == name) views.setCurrentIndex(tab);
    }
    settle();
  }

  static void enter(QWidget& field, const QString& text) {
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
  }
  void type(const QString& field, const QString& text) {
    enter(find<QWidget>(field), text);
    settle();
  }
  void choose(const QString& field, const QString& text) {
    auto& box = find<QComboBox>(field);
    ASSERT_GE(box.findText(text), 0) << toStd(text);
    box.setCurrentText(text);
    emit box.activated(box.currentIndex());
    settle();
  }
  void tick(const QString& name, const QString& entry, int column) {
    auto& table = find<QTableWidget>(name);
    const QModelIndex cell = table.model()->index(table.findItems(entry, Qt::MatchStartsWith).at(0)->row(), column);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell).center());
    settle();
  }

  // The events go through the window, as those from a real mouse do.
  void press(QWidget& widget, QPointF at) {
    QTest::mousePress(page.windowHandle(), Qt::LeftButton, {}, inPage(widget, at));
  }
  void move(QWidget& widget, QPointF to) { QTest::mouseMove(page.windowHandle(), inPage(widget, to)); }
  void release(QWidget& widget, QPointF at) {
    QTest::mouseRelease(page.windowHandle(), Qt::LeftButton, {}, inPage(widget, at));
    settle();
  }
  void drag(QWidget& widget, QPointF from, QPointF to) {
    press(widget, from);
    for (int step = 1; step <= 5; ++step) move(widget, from + (to - from) * step / 5);
    release(widget, to);
  }
  QPoint inPage(QWidget& widget, QPointF at) const { return widget.mapTo(&page, at).toPoint(); }

  const ThresholdWork& work() const { return document.project().thresholds; }
  std::string text(const QString& label) { return toStd(find<QWidget>(label).property("text").toString()); }
  std::string alternative() { return toStd(find<QLineEdit>("alternativeRule").text()); }
  const BriefFigure& headline(const QString& name) { return find<FigureTile>(name).figure(); }
  std::string figure(const QString& name) { return headline(name).after; }
  std::string changes() { return headline("Decisions changed").detail; }
  bool adjustsToday() { return find<QComboBox>("Rule to adjust").currentText() == "Adjust today's rule"; }

  Scratch scratch;
  Document document;
  ThresholdsPage page{document};
};

// Opens the sample on which every form is searched, and each has a different best rule.
class SecondRouteWorkspace : public ThresholdsWorkspace {
 protected:
  SecondRouteWorkspace() : ThresholdsWorkspace(sampleNamed("second-route").workInWindow()) {}

  const Limits& limits() const { return work().request.limits; }
  void click(const QString& button) {
    find<QAbstractButton>(button).click();
    settle();
  }
};

}  // namespace greenline
