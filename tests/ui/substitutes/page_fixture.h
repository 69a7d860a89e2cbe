#pragma once

#include <gmock/gmock.h>

#include <QLabel>
#include <QTest>

#include "tests/support/scratch.h"
#include "ui/charts/canvas/export.h"
#include "ui/charts/frontier/frontier_chart.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"
#include "ui/substitutes/comparison_view.h"
#include "ui/substitutes/substitute_list.h"
#include "ui/substitutes/substitute_page.h"

namespace greenline {

// Shows a workspace, so that a test can use it as a person would.
template <typename Page>
class PageFixture : public testing::Test {
 protected:
  void SetUp() override {
    page.resize(1280, 640);
    page.show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&page));
    Job::waitUntilAllIdle();
  }

  template <typename Widget>
  Widget& child(const QString& name = {}) {
    return *page.template findChild<Widget*>(name);
  }

  std::string headline() { return toStd(child<QLabel>("headline").text()); }
  std::string notice() { return toStd(child<Notice>().text()); }
  QAbstractItemModel& cards() { return *child<SubstituteList>().model(); }
  QAbstractItemView& popup() { return *child<SearchBox>().popup(); }

  void type(const QString& text) {
    child<SearchBox>().setFocus();
    child<SearchBox>().selectAll();
    QTest::keyClicks(&child<SearchBox>(), text);
  }

  void searchFor(const QString& text) {
    type(text);
    QTest::keyClick(&popup(), Qt::Key_Return);
  }

  void clickCard(const QString& name) {
    auto& list = child<SubstituteList>();
    const QModelIndexList found = cards().match(cards().index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly);
    ASSERT_FALSE(found.isEmpty()) << toStd(name);
    list.scrollTo(found.front());
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(found.front()).center());
  }

  void open(std::string_view name, std::string_view content) {
    page.openFile(toQt(scratch.write(name, content)));
    Job::waitUntilAllIdle();
  }

  std::string exportedSvg() {
    saveChart(*page.chartInView(), scratch.output("chart.svg"));
    return scratch.read("chart.svg");
  }

  Scratch scratch;
  Document document;
  Page page{document};
};

}  // namespace greenline
