#include "ui/occupations/occupations_page.h"

#include "core/base/text.h"
#include "core/occupations/occupation_sheets.h"
#include "core/occupations/onet/onet_files.h"
#include "core/occupations/substitutes.h"
#include "ui/common/goal_controls.h"
#include "ui/common/text.h"
#include "ui/occupations/download_controls.h"
#include "ui/occupations/hierarchy_view.h"
#include "ui/occupations/limit_controls.h"
#include "ui/occupations/pool_bar.h"
#include "ui/occupations/requisitions_dialog.h"
#include "ui/substitutes/answer_view.h"
#include "ui/substitutes/source_button.h"

namespace greenline {

OccupationsPage::OccupationsPage(Document& document, QWidget* parent)
    : SubstitutePage(
          document, "occupations",
          [](Project& project) {
            OccupationWork& work = occupationsToEdit(project);
            return Choices{work.request.occupation, work.request.focus, work.request.goal,
                           work.substitute,         work.pinned,        work.shelved};
          },
          parent),
      limits_(new LimitControls(document)),
      downloads_(new DownloadControls),
      pool_(new PoolBar),
      tree_(new HierarchyView),
      requisitions_(new RequisitionsDialog(this)) {
  describeSearch(tr("Current occupation"), tr("Type a job title or a code, such as software engineer, RN or 15-1252"));
  answerView().setMainView(tree_);
  answerView().addBar(pool_);
  answerView().setEmptyText(
      tr("No related occupation within the limits meets the target or is more diverse.\n\n"
         "Try a greater distance, fewer workers or a lower minimum diversity."));
  goalControls().hideMinimum();
  addSection("Limits", tr("Limits"), limits_);
  addSection("Downloads", tr("O*NET and wages"), downloads_);
  for (QAction* action : downloads_->openActions()) addMenuAction(action);
  connect(downloads_, &DownloadControls::chosen, this, &OccupationsPage::chooseDownload);
  connect(pool_, &PoolBar::additionChosen, this, &OccupationsPage::togglePin);
  connect(limits_, &LimitControls::sliderMoved, tree_, [this] { tree_->setFiltered(true); });
  connect(tree_, &HierarchyView::substituteChosen, this, &OccupationsPage::chooseSubstitute);
  connect(tree_, &HierarchyView::madeCurrent, this, &OccupationsPage::chooseCurrent);

  auto* list = new QPushButton(tr("List of Requisitions…"));
  list->setToolTip(tr("Answer many job titles at once, in one table."));
  addSearchButton(list);
  connect(list, &QPushButton::clicked, this, [this] {
    requisitions_->show();
    requisitions_->activateWindow();
  });
  connect(requisitions_, &RequisitionsDialog::occupationChosen, this, [this](const QString& name) {
    chooseCurrent(name);
    requisitions_->hide();
  });

  sources_ = {
      {&OccupationWork::hierarchy,
       new SourceButton(
           tr("Hierarchy"), tr("Hierarchy"), tr("2018 SOC"),
           tr("A tree of up to 1,000 levels, with the columns code, title and parent. Top entries have no parent."))},
      {&OccupationWork::workforce,
       new SourceButton(
           tr("Workforce"), tr("Workforce Table"), tr("US, 2025"),
           tr("A row for each job, with its title, its code, its workers and how many of them are in a group. "
              "If your headings differ from the built-in table's, you are asked which is which."))},
      {&OccupationWork::titles,
       new SourceButton(
           tr("Titles"), tr("Job Titles"), tr("Common titles"),
           tr("More titles for the search: the BLS direct match title file, or your own sheet of titles and "
              "codes. The built-in list is model-labelled."))}};
  QList<SourceButton*> buttons;
  for (const auto& [role, button] : std::as_const(sources_)) {
    buttons.append(button);
    if (role == &OccupationWork::workforce) button->offerMatching(workforceSheet());
    if (role == &OccupationWork::titles) button->offerMatching(titlesSheet());
    connect(button, &SourceButton::chosen, this,
            [this, slot = role](const DataSource& source) { setSource(slot, source); });
  }
  addSources(buttons, tr("Nearness in the hierarchy does not mean the same skills."), false);

  connect(&document, &Document::replaced, this, [this] { tables_.reset(); });
  connect(&document, &Document::occupationsChanged, this, &OccupationsPage::refresh);
  refresh();
}

void OccupationsPage::openFile(const QString& path) {
  DataSource source;
  source.path = toStd(path);
  opening().start([source](const Monitor& monitor) { return roleAmongOccupationTables(source, monitor); },
                  [this, source](Role role) {
                    if (role == &OccupationWork::onet) {
                      chooseDownload(Download::Onet, {.path = onetHolding(source.path)});
                    } else if (role == &OccupationWork::wages) {
                      chooseDownload(Download::Wages, source);
                    } else {
                      setSource(role, source);
                    }
                  });
}

void OccupationsPage::showEvent(QShowEvent* event) {
  SubstitutePage::showEvent(event);
  if (!std::exchange(visited_, true)) refresh();
}

OccupationWork OccupationsPage::work() const {
  // Reading O*NET takes seconds, which someone who works only on rules should not pay at each start.
  const OccupationWork& saved = document().project().occupations;
  return visited_ ? withRememberedDownloads(saved) : saved;
}

void OccupationsPage::chooseDownload(Download download, const DataSource& source) {
  tables_.reset();
  toRemember_.insert(download);
  document().edit(tr("Change Occupation Table"), [&](Project& project) {
    setDownload(occupationsToEdit(project), download, source);
    if (source.empty()) rememberPath(download, {});
  });
  document().noteReading(source.path);
  if (!tables_) refresh();
}

void OccupationsPage::setSource(Role role, const DataSource& source) {
  // Choosing the same file again reads it again, since it may have been corrected.
  tables_.reset();
  document().edit(tr("Change Occupation Table"), [&](Project& project) {
    OccupationWork& work = occupationsToEdit(project);
    if (role != &OccupationWork::titles && source.path != (work.*role).path) {
      // Names, groups and sizes belong to the old tables.
      work.request = {.occupation = {},
                      .goal = work.request.goal,
                      .greatestDistance = {},
                      .nearness = work.request.nearness,
                      .noMorePreparation = work.request.noMorePreparation};
      work.substitute.clear();
    }
    work.*role = source;
  });
  document().noteReading(source.path);
  if (!tables_) refresh();
}

void OccupationsPage::refresh() {
  const OccupationWork work = this->work();
  OccupationWork tables;
  tables.onet = work.onet;
  tables.wages = work.wages;
  downloads_->setWork(work);
  for (const auto& [role, button] : std::as_const(sources_)) {
    tables.*role = work.*role;
    button->setSource(work.*role);
  }
  goalControls().setGoal(work.request.goal);
  if (tables != tables_) load(tables);
  if (!data_) return;
  limits_->setRequest(work.request, data_->hierarchy.longestPath(), data_->onet.has_value());
  requisitions_->setBasis(data_, work.request);
  try {
    answer(work);
  } catch (const Error& error) {
    showProblem(messageText(error.what()));
  }
}

void OccupationsPage::load(const OccupationWork& tables) {
  tables_ = tables;
  data_.reset();
  answer_.reset();
  readTables([tables](const Monitor& monitor) { return std::make_shared<const OccupationData>(tables, monitor); },
             [this](std::shared_ptr<const OccupationData> loaded) {
               data_ = std::move(loaded);
               document().noteHashes(data_->hashes);
               // Only a download that could be read is worth starting the next project with.
               for (const Download download : std::exchange(toRemember_, {})) {
                 const DataSource& source = (*tables_).*roleOf(download);
                 if (!source.empty()) rememberPath(download, toQt(source.path));
               }
               showFocusChoices(data_->workforce.groups());
               refresh();
             });
}

void OccupationsPage::answer(const OccupationWork& work) {
  if (!answer_ || work.request != answered_) {
    answer_ = std::make_shared<const Substitutes>(substituteOccupations(*data_, work.request));
    answered_ = work.request;
  }
  const Workforce& workforce = data_->workforce;
  const int focus = workforce.group(answer_->focus);
  goalControls().setDefaultTarget(workforce.defaultTarget(focus).value_or(answer_->goal.target()),
                                  workforce.aimsAtHalf(focus) ? tr("Equal shares (50%)") : tr("Same as the workforce"));
  showAnswer(answer_, work.substitute, work.pinned);
  pool_->setPool(*answer_, searchPoolOf(*answer_, work.pinned));
  tree_->setAnswer(data_, *answer_, answer_->inReview(work.substitute).name);
}

std::vector<SearchBox::Choice> OccupationsPage::search(const QString& text, bool finished) const {
  if (!data_) return {};
  const std::vector<Occupation>& occupations = data_->workforce.occupations();
  std::vector<TitleMatch> matches = finished ? data_->meaningsOf(toStd(text)) : data_->titles.search(toStd(text));
  if (text.trimmed().isEmpty()) {
    for (int index = 0; index < std::ssize(occupations); ++index) matches.push_back({index, occupations[index].name});
  }
  std::vector<SearchBox::Choice> choices;
  for (const TitleMatch& match : matches) {
    const std::string& name = occupations[match.occupation].name;
    QString label = toQt(name + "  (" + data_->codesOf(match.occupation) + ")");
    if (!sameName(match.title, name)) label = tr("%1  –  matches “%2”").arg(label, toQt(match.title));
    choices.push_back({toQt(name), label, match.sure});
  }
  return choices;
}

}  // namespace greenline
