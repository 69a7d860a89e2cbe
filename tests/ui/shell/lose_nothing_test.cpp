#include <gmock/gmock.h>

#include "core/project/project_file.h"
#include "tests/support/id_table.h"
#include "tests/ui/shell/shell_fixture.h"
#include "ui/charts/canvas/chart.h"
#include "ui/charts/canvas/export_dialog.h"
#include "ui/common/text_table.h"
#include "ui/import/apply_dialog.h"
#include "ui/report/report_dialog.h"

namespace greenline {
namespace {

using testing::HasSubstr;

// Names one file in the first file dialog that opens, agrees to replace it, and cancels any later dialog.
class InsistentUser {
 public:
  explicit InsistentUser(const QString& path) : path_(path) {
    watch_.callOnTimeout([this] { respond(); });
    watch_.start(0);
  }

  const std::string& told() const { return told_; }

 private:
  void respond() {
    QWidget* modal = QApplication::activeModalWidget();
    if (auto* box = qobject_cast<QMessageBox*>(modal)) {
      told_ += toStd(box->text());
      (box->button(QMessageBox::Yes) ? box->button(QMessageBox::Yes) : box->button(QMessageBox::Ok))->click();
    } else if (auto* files = qobject_cast<QFileDialog*>(modal)) {
      if (path_.isEmpty()) return files->reject();
      // The dialog would prefer a file that is selected in its list to the name that is typed.
      files->findChild<QListView*>("listView")->clearSelection();
      files->findChild<QLineEdit*>("fileNameEdit")->setText(std::exchange(path_, {}));
      static_cast<QDialog*>(files)->accept();
    }
  }

  QString path_;
  std::string told_;
  QTimer watch_;
};

class LoseNothing : public Shell {
 protected:
  struct Export {
    QString name;
    QString ending;
    std::function<void()> start;
  };

  void openEveryKindOfInput() {
    const auto copyOf = [this](const char* name) { return DataSource{.path = scratch.write(name, builtinFile(name))}; };
    work.thresholds.validation = copyOf("students_grade2.csv");
    work.occupations.hierarchy = copyOf("soc2018.csv");
    work.occupations.workforce = copyOf("workforce_cps.csv");
    work.occupations.titles = copyOf("common_job_titles.csv");
    work.queries.results = copyOf("image_search_2013.csv");
    work.queries.related = copyOf("related_searches.csv");
    saveWork();
  }

  // A link gives the input the ending that the export insists on.
  QString linkTo(const std::string& input, const QString& ending) const {
    QString link = toQt(scratch.path("link.")) + ending;
    QFile::remove(link);
    QFile::link(toQt(input), link);
    return link;
  }

  void trigger(const QString& text) const {
    const QList<QAction*> actions = window->findChildren<QAction*>();
    (*std::ranges::find(actions, text, &QAction::text))->trigger();
  }

  static void press(const QWidget& dialog, const QString& text) {
    const QList<QAbstractButton*> buttons = dialog.findChildren<QAbstractButton*>();
    (*std::ranges::find(buttons, text, &QAbstractButton::text))->click();
  }

  static void exportThroughItsDialog(Chart& chart) {
    askToExport(chart);
    const std::unique_ptr<QDialog> dialog(chart.findChild<QDialog*>("exportDialog"));
    press(*dialog, "&Save…");
  }

  void exportChartInView() const {
    trigger("&Export Chart…");
    const std::unique_ptr<QDialog> dialog(window->findChild<QDialog*>("exportDialog"));
    ASSERT_TRUE(dialog);
    press(*dialog, "&Save…");
  }

  std::vector<Export> exportsOf(WorkspacePage& page) {
    for (QTabWidget* views : page.findChildren<QTabWidget*>()) {
      for (int tab = views->count(); tab-- > 0;) {
        views->setCurrentIndex(tab);
        Job::waitUntilAllIdle();
      }
      for (int tab = 1; tab < views->count() && !page.chartInView(); ++tab) views->setCurrentIndex(tab);
    }
    std::vector<Export> exports;
    for (TextTableView* table : page.findChildren<TextTableView*>()) {
      exports.push_back({table->accessibleName(), "csv", [table] { table->exportCsv(); }});
    }
    // All charts share one dialog, so one of each class will do.
    QSet<QString> classes;
    for (Chart* chart : page.findChildren<Chart*>()) {
      const QString name = chart->metaObject()->className();
      if (!chart->hasPlot() || classes.contains(name)) continue;
      classes.insert(name);
      exports.push_back({name, "png", [chart] { exportThroughItsDialog(*chart); }});
    }
    exports.push_back({"the chart in view", "svg", [this] { exportChartInView(); }});
    return exports;
  }

  void expectRefused(const Export& attempt, const std::string& input) const {
    const std::string hash = hashOfFile(input);
    const InsistentUser user(linkTo(input, attempt.ending));
    attempt.start();
    Job::waitUntilAllIdle();
    EXPECT_THAT(user.told(), HasSubstr("is open in Greenline")) << toStd(attempt.name) << " onto " << input;
    EXPECT_EQ(hashOfFile(input), hash) << toStd(attempt.name) << " onto " << input;
  }

  std::unique_ptr<ReportDialog> reportDialog() const {
    return std::make_unique<ReportDialog>(window->document(), window->findChildren<WorkspacePage*>(), "Plan",
                                          Workspace::Thresholds);
  }

  // Another window saves the project with 20 as the smallest cell, and this one then changes it to 30.
  void workInTwoWindows() {
    saveWork();
    MainWindow other;
    other.openFile(file);
    Job::waitUntilAllIdle();
    other.document().edit("Theirs", [](Project& project) { project.smallestCellShown = 20; });
    other.session().save(file);
    Job::waitUntilAllIdle();
    window->document().edit("Ours", [](Project& project) { project.smallestCellShown = 30; });
  }

  std::string saveAndChoose(const QString& button) {
    return answerWith([&](QMessageBox& box) { press(box, button); }, [this] { trigger("&Save"); });
  }

  static int smallestCellIn(const QString& path) { return readProject(toStd(path)).project.smallestCellShown; }
};

TEST_F(LoseNothing, NoExportOfAnyWorkspaceReplacesAnyKindOfInput) {
  openEveryKindOfInput();
  const std::vector<std::string> data = dataPaths(work);
  ASSERT_EQ(data.size(), 7);
  std::vector<std::string> inputs = data;
  inputs.push_back(toStd(file));

  for (const Workspace workspace : {Workspace::Thresholds, Workspace::Occupations, Workspace::Queries}) {
    const std::vector<Export> exports = exportsOf(*window->showPage(workspace));
    EXPECT_GE(exports.size(), workspace == Workspace::Thresholds ? 10 : 3);
    for (const Export& attempt : exports) {
      for (const std::string& input : inputs) expectRefused(attempt, input);
    }
  }
  for (const std::string& input : data)
    expectRefused({"the project", "greenline", [this] { trigger("Save &As…"); }}, input);

  const std::unique_ptr<ReportDialog> report = reportDialog();
  inputs.push_back(scratch.write("next year.csv", "math\n700\n"));
  ApplyDialog apply({.path = inputs.back()}, parseRule("math >= 670"));
  Job::waitUntilAllIdle();
  for (const std::string& input : inputs) {
    expectRefused({"the report", "pdf", [&] { press(*report, "&Write PDF…"); }}, input);
    expectRefused({"the decisions", "csv", [&] { apply.accept(); }}, input);
    expectRefused({"the first rows", "csv", [&] { apply.findChild<TextTableView*>()->exportCsv(); }}, input);
  }
}

TEST_F(LoseNothing, AnyOtherFileIsReplacedOnceTheUserAgrees) {
  const InsistentUser user(toQt(scratch.write("old.svg", "old")));
  exportChartInView();
  EXPECT_THAT(user.told(), HasSubstr("old.svg exists already"));
  EXPECT_THAT(scratch.read("old.svg"), HasSubstr("<svg"));
}

TEST_F(LoseNothing, TheReportsTablesDoNotReplaceTheOpenData) {
  std::filesystem::create_directory(scratch.path("plan-tables"));
  work.thresholds.data.path = scratch.write("plan-tables/03-the-data.csv", builtinFile("students_grade3.csv"));
  doWork();
  const std::unique_ptr<ReportDialog> dialog = reportDialog();
  press(*dialog, "Also write its tables as &CSV, in a folder beside it");
  dialog->writeTo(toQt(scratch.path("plan.pdf")));
  Job::waitUntilAllIdle();
  EXPECT_THAT(toStd(dialog->findChild<Notice*>("reportProblem")->text()), HasSubstr("an input of this work"));
  EXPECT_EQ(scratch.read("plan-tables/03-the-data.csv"), builtinFile("students_grade3.csv"));
}

TEST_F(LoseNothing, TheReportAndTheProjectDescribeTheRowsOnScreen) {
  work.occupations.workforce.path = scratch.write("workforce.csv", builtinFile("workforce_cps.csv"));
  doWork();
  Job::waitUntilAllIdle();
  scratch.write("pupils.csv", builtinFile("students_grade2.csv"));
  scratch.write("workforce.csv", "no longer a workforce");

  const std::unique_ptr<ReportDialog> dialog = reportDialog();
  press(*dialog, "Also write its tables as &CSV, in a folder beside it");
  dialog->writeTo(toQt(scratch.path("plan.pdf")));
  Job::waitUntilAllIdle();
  const Hashes read = {{scratch.path("pupils.csv"), hashOfBytes(builtinFile("students_grade3.csv"))},
                       {scratch.path("workforce.csv"), hashOfBytes(builtinFile("workforce_cps.csv"))}};
  EXPECT_THAT(scratch.read("plan-tables/01-side-by-side.csv"), HasSubstr("Selected,601,661"));
  EXPECT_THAT(scratch.read("plan-tables/03-the-data.csv"), HasSubstr(read.at(scratch.path("pupils.csv"))));
  EXPECT_THAT(scratch.read("plan-tables/08-occupation-data.csv"), HasSubstr(read.at(scratch.path("workforce.csv"))));
  saveWork();
  EXPECT_EQ(readProject(toStd(file)).hashes, read);
}

TEST_F(LoseNothing, ASaveLeavesAnotherWindowsWorkUntilTheUserChooses) {
  workInTwoWindows();
  EXPECT_THAT(saveAndChoose("Cancel"), HasSubstr("plan.greenline has changed on disk"));
  EXPECT_EQ(smallestCellIn(file), 20);
  EXPECT_TRUE(window->isWindowModified());

  saveAndChoose("&Replace");
  EXPECT_EQ(smallestCellIn(file), 30);
  window->document().edit("More", [](Project& project) { project.smallestCellShown = 40; });
  EXPECT_EQ(saveAndChoose("Cancel"), "");
  EXPECT_EQ(smallestCellIn(file), 40);
}

TEST_F(LoseNothing, ReloadingTakesTheOtherWindowsWork) {
  workInTwoWindows();
  saveAndChoose("Re&load");
  EXPECT_EQ(window->document().project().smallestCellShown, 20);
  EXPECT_FALSE(window->isWindowModified());
}

TEST_F(LoseNothing, SavingElsewhereKeepsBoth) {
  workInTwoWindows();
  const QString copy = toQt(scratch.path("copy.greenline"));
  std::optional<InsistentUser> user;
  answerWith(
      [&](QMessageBox& box) {
        press(box, "&Save Elsewhere…");
        user.emplace(copy);
      },
      [this] { trigger("&Save"); });
  EXPECT_EQ(smallestCellIn(file), 20);
  EXPECT_EQ(smallestCellIn(copy), 30);
}

TEST_F(LoseNothing, ClosingWaitsForASaveAndSaysIfItFails) {
  const std::string told = answer(QMessageBox::Ok, [this] {
    window->session().save(toQt(scratch.path("no folder/plan.greenline")));
    window->close();
  });
  EXPECT_THAT(told, HasSubstr("was not saved"));
  EXPECT_TRUE(window->isVisible());
}

TEST_F(LoseNothing, RecoveredWorkDoesNotReplaceALaterSave) {
  saveWork();
  ASSERT_TRUE(RecoveryFile().store({work}, file, hashOfBytes("the file before the crash")));
  restart();
  notice("recoveryNotice").findChild<QPushButton*>()->click();
  Job::waitUntilAllIdle();
  EXPECT_THAT(saveAndChoose("Cancel"), HasSubstr("has changed on disk"));
}

TEST_F(LoseNothing, AColumnOfIdsIsPointedOutAndCompareListsOnlyTheLargestGroups) {
  work.thresholds = {.data = {.path = scratch.write("ids.csv", tableWithIds(3000))},
                     .request = {.pool = {.group = "id"}, .current = parseRule("score >= 50")}};
  doWork();
  Job::waitUntilAllIdle();
  EXPECT_THAT(toStd(window->findChild<QLabel*>("advice")->text()), HasSubstr("looks like an ID"));

  work.thresholds.request.pool.focus = {"p2"};
  doWork();
  auto* views = window->findChild<QTabWidget*>("thresholdViews");
  views->setCurrentIndex(views->count() - 2);
  Job::waitUntilAllIdle();
  EXPECT_THAT(toStd(window->findChild<ElidedLabel*>("dataNotes")->text()), HasSubstr("looks like an ID"));
  EXPECT_THAT(window->findChild<TextTableView*>("comparison")->table().rowCount(),
              testing::AllOf(testing::Gt(20), testing::Lt(40)));
}

}  // namespace

}  // namespace greenline
