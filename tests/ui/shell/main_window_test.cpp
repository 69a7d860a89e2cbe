#include "ui/shell/main_window.h"

#include <gmock/gmock.h>

#include <QApplication>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QSignalSpy>
#include <QSplitter>
#include <QTest>
#include <filesystem>

#include "core/project/project_file.h"
#include "tests/ui/shell/shell_fixture.h"
#include "ui/report/report_dialog.h"
#include "ui/substitutes/search_box.h"

namespace greenline {
namespace {

using testing::HasSubstr;

TEST_F(Shell, OpensUnmodifiedWhicheverPagesAreVisited) {
  for (const Workspace each : {Workspace::Occupations, Workspace::Queries, Workspace::Thresholds}) {
    EXPECT_EQ(window->showPage(each)->workspace(), each);
    Job::waitUntilAllIdle();
  }
  EXPECT_FALSE(window->isWindowModified());
  EXPECT_TRUE(window->close());
}

TEST_F(Shell, SavesAndReopensAllThreeWorkspaces) {
  saveWork();
  EXPECT_FALSE(window->isWindowModified());
  reopen();
  EXPECT_TRUE(window->document().project() == work);
  EXPECT_FALSE(window->isWindowModified());
  EXPECT_TRUE(notice("dataNotice").isHidden());
  auto* recent = window->findChild<RecentMenu*>();
  emit recent->aboutToShow();
  EXPECT_THAT(toStd(recent->actions().front()->text()), HasSubstr("plan.greenline"));
}

TEST_F(Shell, OpensADroppedProject) {
  saveWork();
  restart();
  QMimeData dropped;
  dropped.setUrls({QUrl::fromLocalFile(file)});
  QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
  QDropEvent drop({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
  QSignalSpy opened(&window->session(), &ProjectSession::opened);
  QApplication::sendEvent(window.get(), &enter);
  QApplication::sendEvent(window.get(), &drop);
  ASSERT_TRUE(opened.wait(60'000));
  EXPECT_TRUE(window->document().project() == work);
}

TEST_F(Shell, AsksBeforeLosingChanges) {
  saveWork();
  window->document().edit("More", [](Project& project) { project.smallestCellShown = 20; });
  EXPECT_THAT(answer(QMessageBox::Cancel, [this] { window->close(); }), HasSubstr("plan"));
  EXPECT_TRUE(window->isVisible());
  answer(QMessageBox::Discard, [this] { window->openFile(file); });
  EXPECT_EQ(window->document().project().smallestCellShown, 10);
  window->document().edit("More", [](Project& project) { project.smallestCellShown = 30; });
  answer(QMessageBox::Save, [this] { window->close(); });
  EXPECT_TRUE(QTest::qWaitFor([this] { return !window->isVisible(); }, 60'000));
  EXPECT_EQ(readProject(toStd(file)).project.smallestCellShown, 30);
}

TEST_F(Shell, SavingDuringASaveAsLeavesTheOldFileAlone) {
  saveWork();
  window->document().edit("More", [](Project& project) { project.smallestCellShown = 20; });
  window->session().save(toQt(scratch.path("copy.greenline")));
  window->document().edit("More", [](Project& project) { project.smallestCellShown = 30; });
  for (QAction* action : window->findChildren<QAction*>()) {
    if (action->shortcut() == QKeySequence::Save) action->trigger();
  }
  Job::waitUntilAllIdle();
  EXPECT_EQ(readProject(toStd(file)).project.smallestCellShown, 10);
  EXPECT_EQ(readProject(scratch.path("copy.greenline")).project.smallestCellShown, 30);
}

TEST_F(Shell, TakesNoEditWhileAProjectOpens) {
  saveWork();
  window->openFile(file);
  EXPECT_FALSE(window->centralWidget()->isEnabled());
  Job::waitUntilAllIdle();
  EXPECT_TRUE(window->centralWidget()->isEnabled());
}

TEST_F(Shell, SaysThatDataWasEditedUntilItIsReadAgain) {
  saveWork();
  scratch.write("pupils.csv", builtinFile("students_grade2.csv"));
  ASSERT_TRUE(QTest::qWaitFor([this] { return !notice("dataNotice").isHidden(); }, 60'000));
  work.queries.results.path = scratch.write("results.csv", "query,results,women\nnurse,10,9\n");
  saveWork();
  EXPECT_THAT(toStd(notice("dataNotice").text()), HasSubstr("since it was read"));
  EXPECT_EQ(checkData(readProject(toStd(file))).size(), 1);
  window->document().noteReading(work.thresholds.data.path);
  EXPECT_TRUE(notice("dataNotice").isHidden());
}

TEST_F(Shell, LeavesADamagedFileAndThePresentProjectAlone) {
  scratch.write("plan.greenline", "{\"format\": ");
  EXPECT_THAT(answer(QMessageBox::Ok, [this] { window->openFile(file); }), HasSubstr("ends too soon"));
  EXPECT_TRUE(window->session().path().isEmpty());
  EXPECT_TRUE(window->centralWidget()->isEnabled());
  EXPECT_EQ(scratch.read("plan.greenline"), "{\"format\": ");
}

TEST_F(Shell, UndoReachesTheDocumentFromASearchBoxOnceItsTypingIsTakenBack) {
  WorkspacePage* page = window->showPage(Workspace::Occupations);
  window->activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
  doWork();
  Job::waitUntilAllIdle();
  auto* box = page->findChild<SearchBox*>();
  box->setFocus();
  box->insert("x");
  const auto pressUndo = [this] { QTest::keyClick(window->windowHandle(), Qt::Key_Z, Qt::ControlModifier); };
  box->findChild<QCompleter*>()->popup()->hide();
  pressUndo();
  EXPECT_TRUE(window->document().undoStack().canUndo());
  box->findChild<QCompleter*>()->popup()->hide();
  pressUndo();
  EXPECT_FALSE(window->document().undoStack().canUndo());
}

TEST_F(Shell, RelinksMovedDataInOneUndoStep) {
  saveWork();
  std::filesystem::rename(scratch.path("pupils.csv"), scratch.path("renamed.csv"));
  reopen();
  EXPECT_THAT(toStd(notice("dataNotice").text()), HasSubstr("no longer at"));
  window->session().relinkData(window->session().dataProblem().value(), toQt(scratch.path("renamed.csv")));
  Job::waitUntilAllIdle();
  EXPECT_EQ(window->document().project().thresholds.data.path, scratch.path("renamed.csv"));
  EXPECT_TRUE(notice("dataNotice").isHidden());
  window->document().undoStack().undo();
  EXPECT_FALSE(notice("dataNotice").isHidden());
}

TEST_F(Shell, WarnsOfChangedDataUntilItIsAccepted) {
  saveWork();
  scratch.write("pupils.csv", builtinFile("students_grade2.csv"));
  reopen();
  saveWork();
  reopen();
  EXPECT_THAT(toStd(notice("dataNotice").text()), HasSubstr("not the data"));
  notice("dataNotice").findChild<QPushButton*>()->click();
  EXPECT_TRUE(window->isWindowModified());
  saveWork();
  reopen();
  EXPECT_TRUE(notice("dataNotice").isHidden());
}

TEST_F(Shell, OffersWorkThatACrashLeftButNotAnotherWindows) {
  auto other = std::make_unique<RecoveryFile>();
  ASSERT_TRUE(other->store({work}, file));
  restart();
  EXPECT_TRUE(notice("recoveryNotice").isHidden());
  other.reset();
  restart();
  EXPECT_THAT(toStd(notice("recoveryNotice").text()), HasSubstr("plan.greenline"));
  notice("recoveryNotice").findChild<QPushButton*>()->click();
  Job::waitUntilAllIdle();
  EXPECT_TRUE(window->document().project() == work);
  EXPECT_TRUE(window->isWindowModified());
  EXPECT_TRUE(notice("recoveryNotice").isHidden());
  restart();
  EXPECT_TRUE(notice("recoveryNotice").isHidden());
}

TEST_F(Shell, RemembersItsLayout) {
  window->showPage(Workspace::Occupations)->findChild<QSplitter*>()->setHandleWidth(17);
  window->close();
  restart();
  EXPECT_EQ(window->showPage(Workspace::Occupations)->findChild<QSplitter*>()->handleWidth(), 17);
}

TEST_F(Shell, PreviewsAReportAndKeepsItsTitleWithoutWriting) {
  doWork();
  Job::waitUntilAllIdle();
  ReportDialog dialog(window->document(), window->findChildren<WorkspacePage*>(), "Plan", Workspace::Thresholds);
  Job::waitUntilAllIdle();
  EXPECT_GT(dialog.findChildren<QLabel*>("previewPage").size(), 1);
  EXPECT_THAT(toStd(dialog.findChild<Notice*>("withheldNotice")->text()), HasSubstr("fewer than 10 people"));
  dialog.findChild<QLineEdit*>("reportTitle")->setText("Entry");
  dialog.reject();
  EXPECT_EQ(window->document().project().report.title, "Entry");
}

TEST_F(Shell, WritesAReportOrSaysWhyNot) {
  doWork();
  ReportDialog dialog(window->document(), window->findChildren<WorkspacePage*>(), "Plan", Workspace::Thresholds);
  dialog.writeTo(toQt(scratch.path("none/plan.pdf")));
  Job::waitUntilAllIdle();
  EXPECT_THAT(toStd(dialog.findChild<Notice*>("reportProblem")->text()), HasSubstr("cannot be written"));
  dialog.writeTo(toQt(scratch.path("plan.pdf")));
  Job::waitUntilAllIdle();
  EXPECT_EQ(dialog.result(), QDialog::Accepted);
  EXPECT_THAT(scratch.read("plan.pdf"), testing::StartsWith("%PDF"));
}

}  // namespace
}  // namespace greenline
