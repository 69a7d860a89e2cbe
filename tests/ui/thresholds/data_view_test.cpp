#include "ui/thresholds/data/data_view.h"

#include "tests/ui/thresholds/workspace_fixture.h"
#include "ui/import/steps/value_table.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class DataTab : public ThresholdsWorkspace {
 protected:
  DataTab() : ThresholdsWorkspace(ThresholdWork()) {
    const std::string path = scratch.write("a.csv",
                                           "dti,race,age\n<20%,White,30\n43,Black,45\n>60%,Black,50\n44,Asian,41\n20%-<"
                                           "30%,Not Available,22\n40,White,39\n");
    document.edit("Open", [&](Project& project) {
      project.thresholds = {
          .data = {.path = path},
          .request = {.pool = {.group = "race", .focus = {"Black"}}, .current = parseRule("dti <= 43")}};
    });
    showView("Data");
  }

  static void clickIn(QAbstractItemView& view, int row, int column, Qt::KeyboardModifiers keys = {}) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, keys,
                      view.visualRect(view.model()->index(row, column)).center());
  }
  static void pressIn(QWidget& parent, const QString& text) {
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
      if (button->text().remove('&').startsWith(text)) return button->click();
    }
    FAIL() << "No button says " << toStd(text);
  }
  // Fills in the next dialog once it is ready, and accepts it.
  static void answerDialog(const std::function<void(QDialog&)>& fill) {
    QTimer::singleShot(0, [fill] {
      auto& dialog = dynamic_cast<QDialog&>(*QApplication::activeModalWidget());
      Job::waitUntilAllIdle();
      fill(dialog);
      dialog.accept();
    });
  }
  void useOn(int column, const QString& button, const std::function<void(QDialog&)>& fill) {
    clickIn(find<QTableView>("dataRows"), 0, column);
    answerDialog(fill);
    pressIn(find<DataView>(), button);
    settle();
  }
  void acceptProposals() {
    useOn(1, "Recode", [](QDialog&) {});
  }
  double selected() { return page.session().figures() ? page.session().figures()->current.selected : -1; }
};

TEST_F(DataTab, ProposedValuesLeadToAnAnswerAndCanBeUndone) {
  EXPECT_THAT(toStd(page.session().error()), testing::AllOf(HasSubstr("<20%"), Not(HasSubstr("--"))));
  acceptProposals();
  EXPECT_EQ(selected(), 4);
  EXPECT_THAT(toStd(find<QListWidget>("steps").item(0)->text()), HasSubstr("“>60%” as 65"));
  EXPECT_THAT(text("dataNotes"), testing::AllOf(HasSubstr("Not Available"), Not(HasSubstr("--"))));
  document.undoStack().undo();
  settle();
  EXPECT_EQ(selected(), -1);
  EXPECT_EQ(find<QListWidget>("steps").count(), 0);
}

TEST_F(DataTab, MergesGroupsAndMarksOneUnknown) {
  acceptProposals();
  useOn(2, "Recode", [](QDialog& dialog) {
    auto& values = *dialog.findChild<ValueTable*>();
    for (const char* group : {"Black", "Asian"})
      clickIn(values, values.findItems(group, Qt::MatchExactly).at(0)->row(), 0, Qt::ControlModifier);
    answerDialog([](QDialog& question) { question.findChild<QComboBox*>()->setEditText("Minority"); });
    pressIn(dialog, "Merge");
  });
  EXPECT_THAT(work().request.pool.focus, ElementsAre("Minority"));
  EXPECT_EQ(page.session().base()->rows.noGroup, 1);
  EXPECT_EQ(page.session().pool()->groups.size(), 2);
}

TEST_F(DataTab, LeavesOutALineAndTakesThatStepBack) {
  acceptProposals();
  clickIn(find<QTableView>("dataRows"), 1, 2);
  pressIn(find<DataView>(), "Leave out");
  settle();
  EXPECT_EQ(selected(), 3);
  clickIn(find<QListWidget>("steps"), 0, 0);
  pressIn(find<DataView>(), "Remove step");
  settle();
  EXPECT_EQ(selected(), 4);
}

TEST_F(DataTab, ARenamedScoreStaysInTheRule) {
  acceptProposals();
  useOn(1, "Display names", [](QDialog& dialog) { dialog.findChild<QLineEdit*>("name")->setText("Debt"); });
  EXPECT_EQ(formatRule(work().request.current), "Debt <= 43");
  EXPECT_EQ(selected(), 4);
}

TEST_F(DataTab, BandsAnAgeAtForty) {
  answerDialog([](QDialog&) {});
  page.findChild<DataActions*>()->addBands("age");
  settle();
  EXPECT_THAT(text("columnSummary"), HasSubstr("age group has 2 values: \"under 40\" (3), \"40 and over\" (3)"));
}

TEST_F(DataTab, AStepThatCannotBeTakenCanStillBeRemoved) {
  page.session().edit("Add", [&](ThresholdWork& changed) { changed.data.appended = {{scratch.path("gone.csv")}}; });
  settle();
  EXPECT_THAT(toStd(find<Notice>("columnNotes").text()), HasSubstr("gone.csv was not found"));
  clickIn(find<QListWidget>("steps"), 0, 0);
  pressIn(find<DataView>(), "Remove step");
  settle();
  EXPECT_EQ(find<QTableView>("dataRows").model()->rowCount(), 6);
}

}  // namespace

}  // namespace greenline
