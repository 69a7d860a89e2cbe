#include "ui/thresholds/assessment/uncertainty_page.h"

#include <QHeaderView>
#include <QSignalBlocker>
#include <limits>

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/request/aim.h"
#include "ui/charts/canvas/chart_dialogs.h"
#include "ui/charts/plots/cohort_chart.h"
#include "ui/charts/plots/interval_chart.h"
#include "ui/common/dialogs.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"
#include "ui/common/text_table.h"
#include "ui/thresholds/answer/figure_rows.h"
#include "ui/thresholds/assessment/fraction_box.h"
#include "ui/thresholds/assessment/mathematics.h"
#include "ui/thresholds/assessment/planning_panel.h"

namespace greenline {
namespace {

enum ValidationChoice { NoValidation, Holdout, SecondFile };

constexpr double kUsualHoldout = 0.3;

}  // namespace

UncertaintyPage::UncertaintyPage(Document& document, QWidget* parent) : AssessmentPage(document, parent) {
  addIntervals();
  addValidation();
  addCohorts();
  planning_ = new PlanningPanel;
  addSection(tr("How much data would it take?"), "planning", planning_, false);
  addSection(tr("The mathematics"), "mathematics", mathematicsLabel(), false);
}

void UncertaintyPage::addIntervals() {
  robust_ = new QCheckBox(tr("Robust suggestions, which hold in"));
  describe(
      robust_, tr("Robust suggestions"),
      tr("Suggests only rules with a safety margin, so that they meet the goal and the limits in the population this "
         "often. They change a few more decisions, and take longer to find."));
  robustRate_ = new FractionBox(0.5, 0.999, kDefaultRobustRate);
  describe(robustRate_, tr("How often a robust suggestion holds"), tr("90% is 9 samples of 10."));
  confidence_ = new FractionBox(0.5, 0.999, Checks().confidence);
  describe(confidence_, tr("Confidence"), tr("How often an interval holds the population's share. Higher is wider."));
  connect(robust_, &QCheckBox::clicked, this, &UncertaintyPage::setRobust);
  connect(robustRate_, &FractionBox::valueChanged, this, [this] { setRobust(true); });
  connect(confidence_, &FractionBox::valueChanged, this, [this] {
    editChecks(tr("change of confidence"), [this](Checks& checks) { checks.confidence = confidence_->fraction(); });
  });
  QHBoxLayout* controls = controlRow({robust_, robustRate_, labelFor(tr("of samples"), robustRate_)});
  controls->addLayout(controlRow({labelFor(tr("Confidence"), confidence_), confidence_}));
  column().addLayout(controls);

  verdict_ = new Notice;
  margin_ = plainLabel();
  intervals_ = new IntervalChart;
  intervals_->setAccessibleName(tr("Intervals for the share"));
  intervals_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  intervalWords_ = plainLabel();
  assumptions_ = hintLabel();
  column().addWidget(asResult(stacked({verdict_, margin_, intervals_, intervalWords_, assumptions_})));
}

void UncertaintyPage::addValidation() {
  validation_ = new QComboBox;
  validation_->addItems({tr("Nothing"), tr("Rows held out"), tr("A second file")});
  describe(validation_, tr("Data to check on"), tr("Each rule is measured again on rows that the search never saw."));
  holdout_ = new FractionBox(0.01, 0.99, kUsualHoldout);
  describe(holdout_, tr("Part held out"), tr("These rows, drawn at random, are kept from the search."));
  seed_ = new QSpinBox;
  seed_->setRange(0, std::numeric_limits<int>::max());
  seed_->setPrefix(tr("Seed "));
  seed_->setKeyboardTracking(false);
  describe(seed_, tr("Seed"),
           tr("The same seed holds out the same rows. Trying seeds until one looks good defeats the check."));
  secondFile_ = new QPushButton(tr("Choose another file…"));
  connect(validation_, &QComboBox::activated, this, &UncertaintyPage::chooseValidation);
  connect(holdout_, &FractionBox::valueChanged, this, [this] { chooseValidation(Holdout); });
  connect(seed_, &QSpinBox::valueChanged, this,
          [this](int seed) { editChecks(tr("change of seed"), [seed](Checks& checks) { checks.seed = seed; }); });
  connect(secondFile_, &QPushButton::clicked, this, &UncertaintyPage::chooseSecondFile);

  unseenWords_ = plainLabel();
  unseen_ = new TextTableView(tr("Searched and unseen figures"));
  unseen_->table().setExplanations({{},
                                    tr("How many it selects among the rows that were searched."),
                                    tr("Its share, or its lowest impact ratio, among the rows that were searched."),
                                    tr("How many it selects among the unseen rows."),
                                    tr("The same among the unseen rows."),
                                    tr("Whether that meets the goal."),
                                    tr("The ordinary interval for that figure, which is valid on unseen rows.")});
  addSection(tr("Check on other data"), "validation",
             stacked({asResult(stacked({unseenWords_, unseen_}))},
                     controlRow({labelFor(tr("Check on"), validation_), validation_, holdout_, seed_, secondFile_})),
             true);
}

void UncertaintyPage::addCohorts() {
  cohort_ = columnBox(tr("Nothing"), tr("choice of cohorts"), &Checks::cohort);
  describe(cohort_, tr("Cohort column"), tr("A column such as year, campus or school."));
  cohortWords_ = plainLabel();
  cohorts_ = new CohortChart;
  cohorts_->setAccessibleName(tr("Share in each cohort"));
  cohorts_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  cohortExport_ = exportButton(cohorts_);
  QHBoxLayout* controls = controlRow({labelFor(tr("Split by"), cohort_), cohort_});
  controls->addWidget(cohortExport_);
  addSection(tr("Cohorts"), "cohorts", stacked({asResult(stacked({cohortWords_, cohorts_}))}, controls), true);
}

Chart* UncertaintyPage::chart() const {
  return intervals_;
}

void UncertaintyPage::setRobust(bool robust) {
  document().edit(tr("change of robust suggestions"), [&](Project& project) {
    Checks& checks = project.thresholds.request.checks;
    checks.robust = robust ? std::optional(robustRate_->fraction()) : std::nullopt;
    checks.robustLimits = robust;
    // The point is to see the new suggestion, not the rule that was being tried.
    project.thresholds.alternative.reset();
  });
}

void UncertaintyPage::chooseValidation(int choice) {
  if (choice == SecondFile) return chooseSecondFile();
  document().edit(tr("choice of data to check on"), [&](Project& project) {
    project.thresholds.validation = {};
    project.thresholds.request.checks.holdout = choice == Holdout ? std::optional(holdout_->fraction()) : std::nullopt;
  });
}

void UncertaintyPage::chooseSecondFile() {
  const QString path = askFileToOpen(this, tr("Choose a Second File with the Same Columns"), tableFileFilters());
  if (path.isEmpty()) return showControls(document().project().thresholds);
  document().edit(tr("choice of second file"), [&](Project& project) {
    ThresholdWork& work = project.thresholds;
    work.validation = {.path = toStd(path), .options = {.missingCodes = work.data.options.missingCodes}};
    work.request.checks.holdout.reset();
  });
}

void UncertaintyPage::showControls(const ThresholdWork& work) {
  const Checks& checks = work.request.checks;
  robust_->setChecked(checks.robust.has_value());
  robustRate_->setEnabled(checks.robust.has_value());
  if (checks.robust) robustRate_->showFraction(*checks.robust);
  confidence_->showFraction(checks.confidence);

  validation_->setCurrentIndex(checks.holdout ? Holdout : work.validation.empty() ? NoValidation : SecondFile);
  if (checks.holdout) holdout_->showFraction(*checks.holdout);
  const int seed = static_cast<int>(std::min<std::uint64_t>(checks.seed, seed_->maximum()));
  if (const QSignalBlocker quiet(seed_); seed != seed_->value()) seed_->setValue(seed);
  holdout_->setVisible(checks.holdout.has_value());
  seed_->setVisible(checks.holdout.has_value());
  secondFile_->setVisible(!work.validation.empty());
  showColumns(*cohort_, checks.cohort);
  // The plan is for the precision of a share.
  planning_->parentWidget()->setVisible(!aimsAtImpactRatio(work.request));
  cohortExport_->setVisible(!checks.cohort.empty());
}

void UncertaintyPage::showResults(const std::shared_ptr<const Analysis>& analysis, const Assessment* alternative) {
  const Assessment& rule = alternative ? *alternative : analysis->current;
  showVerdict(*analysis, rule);
  std::vector<const Assessment*> alternatives;
  if (alternative) alternatives.push_back(alternative);
  intervals_->setRules(*analysis, alternatives);
  intervalWords_->setText(toQt(intervalSentence(*analysis, rule)));
  assumptions_->setText(toQt(assumptionsSentence(*analysis)));

  unseenWords_->setText(rule.unseen ? toQt(unseenSentence(*analysis, rule))
                                    : tr("The most direct test: measure each rule on rows that the search never saw."));
  for (const Assessment& suggestion : analysis->suggestions) {
    if (suggestion.figures.rule != rule.figures.rule || !alternative) alternatives.push_back(&suggestion);
  }
  showUnseen(*analysis, alternatives);

  cohortWords_->setText(
      rule.cohorts ? toQt(eachCohortSentence(*analysis, rule) + " " + cohortSentence(*analysis, rule)).trimmed()
      : !analysis->searched->hasFocus ? tr("Cohorts show the focus group's share. Choose one in step 3.")
                                      : tr("Applicants of one year, campus or school tend to be alike, so a share can "
                                           "vary between them more than the intervals above suggest."));
  cohorts_->setVisible(rule.cohorts.has_value());
  if (rule.cohorts) cohorts_->setCohorts(*analysis, alternative);
  planning_->startFrom(planFor(*analysis, rule));
}

void UncertaintyPage::showVerdict(const Analysis& analysis, const Assessment& rule) {
  margin_->setText(toQt(robustSentence(analysis)));
  margin_->setVisible(analysis.robust.has_value());
  if (!rule.fragility) {
    return verdict_->setMessage(Notice::Kind::Information, tr("This rule selects nobody who counts towards the goal."));
  }
  const Outlook outlook = rule.fragility->outlook;
  const bool doubtful = outlook == Outlook::Fragile || outlook == Outlook::Misses;
  verdict_->setMessage(doubtful ? Notice::Kind::Warning : Notice::Kind::Information,
                       toQt(fragilitySentence(analysis, rule)));
  if (outlook == Outlook::Fragile && !analysis.robust) {
    verdict_->addButton(tr("Look for a robust rule"), [this] { setRobust(true); });
  }
}

void UncertaintyPage::showUnseen(const Analysis& analysis, const std::vector<const Assessment*>& alternatives) {
  unseen_->setVisible(analysis.unseen != nullptr);
  if (!analysis.unseen) return;
  const Goal& goal = analysis.answer.goal;
  QList<QStringList> rows;
  const auto add = [&](const QString& name, const Assessment& rule) {
    const UnseenFigures& unseen = *rule.unseen;
    rows << QStringList{name,
                        toQt(formatCount(rule.figures.selected)),
                        goalText(goal, rule.figures),
                        toQt(formatCount(unseen.figures.selected)),
                        goalText(goal, unseen.figures),
                        unseen.meetsTarget ? tr("met") : tr("missed"),
                        goal.isImpactRatio() ? toQt(unseen.ratioInterval ? formatRatioRange(*unseen.ratioInterval) : "")
                                             : toQt(unseen.interval ? formatShareRange(*unseen.interval) : "")};
  };
  add(tr("Current: %1").arg(toQt(currentName(analysis.request))), analysis.current);
  for (const Assessment* rule : alternatives) add(toQt(displayRule(rule->figures.rule)), *rule);
  const QString figure = goal.isImpactRatio() ? tr("ratio") : tr("share");
  unseen_->table().setRows(
      {tr("Rule"), tr("Searched:\nselected"), tr("Searched:\n%1").arg(figure), tr("Unseen:\nselected"),
       tr("Unseen:\n%1").arg(figure), tr("Unseen:\n%1").arg(toQt(goalNoun(goal))), tr("Unseen:\ninterval")},
      rows);
  // A long rule gives way, so that the figures stay in view.
  unseen_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  fitRows(*unseen_, 8);
}

}  // namespace greenline
