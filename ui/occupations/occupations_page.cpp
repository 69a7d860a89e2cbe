#include "ui/occupations/occupations_page.h"

#include "core/base/text.h"
#include "ui/common/goal_controls.h"
#include "ui/common/text.h"
#include "ui/occupations/hierarchy_view.h"
#include "ui/occupations/limit_controls.h"
#include "ui/substitutes/answer_view.h"
#include "ui/substitutes/source_button.h"

namespace greenline {

OccupationsPage::OccupationsPage(Document& document, QWidget* parent)
    : SubstitutePage(
          document, "occupations",
          [](Project& project) {
            OccupationWork& work = project.occupations;
            return Choices{work.request.occupation, work.request.focus, work.request.goal, work.substitute,
                           work.pinned};
          },
          parent),
      limits_(new LimitControls(document)),
      tree_(new HierarchyView) {
  describeSearch(tr("Current occupation"), tr("Type a job title or a code, such as software engineer, RN or 15-1252"));
  answerView().addView(tree_, tr("Hierarchy"));
  answerView().setEmptyText(
      tr("No related occupation within the limits meets the target or is more diverse.\n\n"
         "Try a greater distance, fewer workers or a lower minimum diversity."));
  addSection("Limits", tr("Limits"), limits_);
  connect(limits_, &LimitControls::sliderMoved, tree_, [this] { tree_->setFiltered(true); });
  connect(tree_, &HierarchyView::substituteChosen, this, &OccupationsPage::chooseSubstitute);
  connect(tree_, &HierarchyView::madeCurrent, this, &OccupationsPage::chooseCurrent);

  sources_ = {
      {&OccupationWork::hierarchy,
       new SourceButton(
           tr("Hierarchy"), tr("Hierarchy"), tr("2018 SOC"),
           tr("A tree of up to 1,000 levels, with the columns code, title and parent. Top entries have no parent."))},
      {&OccupationWork::workforce,
       new SourceButton(tr("Workforce"), tr("Workforce Table"), tr("US, 2025"),
                        tr("The columns occupation, soc_codes, employed_thousands and percentages such as pct_women. "
                           "Margins of error, such as moe_women, are drawn if they are there."))},
      {&OccupationWork::titles,
       new SourceButton(tr("Titles"), tr("Job Titles"), tr("Common titles"),
                        tr("More titles for the search: the BLS direct match title file, or the columns soc_code and "
                           "title. The short built-in list is model-labelled."))}};
  QList<SourceButton*> buttons;
  for (const auto& [role, button] : std::as_const(sources_)) {
    buttons.append(button);
    connect(button, &SourceButton::chosen, this,
            [this, slot = role](const DataSource& source) { setSource(slot, source); });
  }
  addSources(buttons, tr("Nearness in the hierarchy does not mean the same skills."));

  connect(&document, &Document::replaced, this, [this] { tables_.reset(); });
  connect(&document, &Document::occupationsChanged, this, &OccupationsPage::refresh);
  refresh();
}

void OccupationsPage::openFile(const QString& path) {
  DataSource source;
  source.path = toStd(path);
  opening().start([source](const Monitor& monitor) { return roleAmongOccupationTables(source, monitor); },
                  [this, source](Role role) { setSource(role, source); });
}

void OccupationsPage::setSource(Role role, const DataSource& source) {
  // Choosing the same file again reads it again, since it may have been corrected.
  tables_.reset();
  document().edit(tr("Change Occupation Table"), [&](Project& project) {
    OccupationWork& work = project.occupations;
    if (role != &OccupationWork::titles && source.path != (work.*role).path) {
      // Names, groups and sizes belong to the old tables.
      work.request = {.occupation = {}, .goal = work.request.goal, .greatestDistance = {}};
      work.substitute.clear();
    }
    work.*role = source;
  });
  document().noteReading(source.path);
  if (!tables_) refresh();
}

void OccupationsPage::refresh() {
  const OccupationWork& work = document().project().occupations;
  OccupationWork tables;
  for (const auto& [role, button] : std::as_const(sources_)) {
    tables.*role = work.*role;
    button->setSource(work.*role);
  }
  goalControls().setGoal(work.request.goal);
  if (tables != tables_) load(tables);
  if (!data_) return;
  limits_->setRequest(work.request, data_->hierarchy.longestPath());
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
  showReading();
  loading().start([tables](const Monitor& monitor) { return std::make_shared<const OccupationData>(tables, monitor); },
                  [this](std::shared_ptr<const OccupationData> loaded) {
                    data_ = std::move(loaded);
                    document().noteHashes(data_->hashes);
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
  tree_->setAnswer(data_, *answer_, answer_->featured(work.substitute).name);
}

std::vector<SearchBox::Choice> OccupationsPage::search(const QString& text, bool finished) const {
  if (!data_) return {};
  const std::vector<Occupation>& occupations = data_->workforce.occupations();
  std::vector<TitleMatch> matches = finished ? data_->titles.meanings(toStd(text)) : data_->titles.search(toStd(text));
  if (text.trimmed().isEmpty()) {
    for (int index = 0; index < std::ssize(occupations); ++index) matches.push_back({index, occupations[index].name});
  }
  std::vector<SearchBox::Choice> choices;
  for (const TitleMatch& match : matches) {
    const std::string& name = occupations[match.occupation].name;
    QString label = toQt(name + "  (" + data_->codesOf(match.occupation) + ")");
    if (!sameName(match.title, name)) label = tr("%1  –  matches “%2”").arg(label, toQt(match.title));
    choices.push_back({toQt(name), label});
  }
  return choices;
}

}  // namespace greenline
