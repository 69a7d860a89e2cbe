#pragma once

#include <gmock/gmock.h>

#include <QtWidgets>

#include "core/base/builtin.h"
#include "tests/support/scratch.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"
#include "ui/shell/main_window.h"

namespace greenline {

class Shell : public testing::Test {
 protected:
  void SetUp() override {
    QCoreApplication::setOrganizationName("greenline");
    QSettings().clear();
    work = ProjectSession::startingProject();
    work.thresholds.data = {.path = scratch.write("pupils.csv", builtinFile("students_grade3.csv"))};
    work.thresholds.data.options.missingCodes = {"-99"};
    work.thresholds.request.limits.maxConditions = 1;
    work.thresholds.pinned = {parseRule("math >= 650")};
    work.occupations.request.occupation = "Carpenters";
    work.occupations.pinned = {"Electricians"};
    work.queries.request.query = "nurse";
    restart();
  }

  void restart() {
    window.reset();
    window = std::make_unique<MainWindow>();
    window->show();
    Job::waitUntilAllIdle();
  }
  void doWork() {
    window->document().edit("Work", [this](Project& project) { project = work; });
  }
  void saveWork() {
    doWork();
    window->session().save(file);
    Job::waitUntilAllIdle();
  }
  void reopen() {
    restart();
    window->openFile(file);
    Job::waitUntilAllIdle();
  }
  // Presses a button of the message box that `action` brings up, and returns the box's text.
  static std::string answer(QMessageBox::StandardButton button, const std::function<void()>& action) {
    return answerWith([button](QMessageBox& box) { box.button(button)->click(); }, action);
  }

  static std::string answerWith(const std::function<void(QMessageBox&)>& press, const std::function<void()>& action) {
    std::string text;
    QTimer watch;
    watch.callOnTimeout([&] {
      auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
      if (box == nullptr) return;
      text = toStd(box->text());
      press(*box);
    });
    watch.start(1);
    action();
    Job::waitUntilAllIdle();
    return text;
  }
  Notice& notice(const char* name) const { return *window->findChild<Notice*>(name); }

  Scratch scratch;
  QString file = toQt(scratch.path("plan.greenline"));
  Project work;
  std::unique_ptr<MainWindow> window;
};

}  // namespace greenline
