#pragma once

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>
#include <memory>

#include "core/model/pins.h"
#include "core/model/ranking.h"
#include "ui/substitutes/search_box.h"
#include "ui/workspace/workspace_page.h"

namespace greenline {

class AnswerView;
class GoalControls;
class Notice;
class SourceButton;

// Provides what the occupations and queries workspaces share: a search box, a goal, tables to load and an answer.
class SubstitutePage : public WorkspacePage {
  Q_OBJECT

 public:
  QList<QAction*> menuActions() override { return menuActions_; }
  Chart* chartInView() const override;
  void addAnswerTo(ProjectAnswers& answers) const override;

 protected:
  // Refers to the parts of the project that both workspaces have.
  struct Choices {
    std::string& current;
    std::string& focus;
    GoalSpec& goal;
    std::string& substitute;
    std::vector<std::string>& pinned;
    std::vector<ShelvedPins>& shelved;
  };
  using ChoicesOf = Choices (*)(Project&);

  SubstitutePage(Document& document, const QString& name, ChoicesOf choicesOf, QWidget* parent);

  virtual std::vector<SearchBox::Choice> search(const QString& text, bool finished) const = 0;

  Document& document() const { return document_; }
  AnswerView& answerView() const { return *view_; }
  GoalControls& goalControls() const { return *goal_; }
  // This job finds out which of the tables a dropped file is. It reports its own failures.
  Job& opening() { return opening_; }
  Notice& notice() const { return *notice_; }

  // Reads the tables in the background, and reports any failure.
  template <typename Read, typename Done>
  void readTables(Read read, Done done) {
    showReading();
    loading_.start(std::move(read), std::move(done), [this](const std::exception_ptr& error) { showFailure(error); });
  }

  void describeSearch(const QString& label, const QString& placeholder);
  void addSection(const QString& name, const QString& title, QWidget* content, bool expanded = true);
  // Adds each button with its label, and `note` under them.
  void addSources(const QList<SourceButton*>& sources, const QString& note, bool expanded = true);
  void addSearchButton(QPushButton* button) { searchRow_->addWidget(button); }
  void addMenuAction(QAction* action) { menuActions_.append(action); }

  void chooseCurrent(const QString& name);
  void chooseSubstitute(const QString& name);
  void togglePin(const QString& name);

  void showFocusChoices(const std::vector<std::string>& groups);
  void showAnswer(std::shared_ptr<const Substitutes> answer, const std::string& substitute,
                  const std::vector<std::string>& pinned);
  // Shows the message in place of the answer.
  void showProblem(const QString& message);

 private:
  QWidget* makeGoalPane();
  void showReading();
  void showFailure(const std::exception_ptr& failure);

  Document& document_;
  ChoicesOf choicesOf_;
  Job loading_;
  Job opening_;
  QList<QAction*> menuActions_;
  QVBoxLayout* side_;
  QHBoxLayout* searchRow_;
  QLabel* searchLabel_;
  SearchBox* search_;
  QComboBox* focus_;
  GoalControls* goal_;
  Notice* notice_;
  QStackedWidget* answerOrNone_;
  AnswerView* view_;
  QLabel* noAnswer_;
};

}  // namespace greenline
