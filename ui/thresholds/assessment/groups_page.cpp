#include "ui/thresholds/assessment/groups_page.h"

#include <QHeaderView>
#include <QPushButton>
#include <utility>

#include "core/analysis/group_tables.h"
#include "core/analysis/shortlist.h"
#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "ui/charts/plots/impact_chart.h"
#include "ui/charts/plots/rules_caption.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"
#include "ui/common/text_table.h"
#include "ui/thresholds/assessment/changes_panel.h"
#include "ui/thresholds/assessment/group_tables.h"
#include "ui/thresholds/assessment/labelled_groups.h"

namespace greenline {
namespace {

constexpr std::size_t kMostWarnings = 3;

QString warningsText(const Assessment& rule) {
  QStringList lines;
  for (const std::vector<Harm>* harms : {&rule.harms, &rule.otherHarms}) {
    for (std::size_t at = 0; at < harms->size() && std::cmp_less(lines.size(), kMostWarnings); ++at)
      lines << toQt((*harms)[at].warning);
  }
  if (const std::size_t count = rule.harms.size() + rule.otherHarms.size(); count > kMostWarnings)
    lines << GroupsPage::tr("More groups that do worse: %1. See the table.").arg(count - kMostWarnings);
  for (const std::string& warning : referenceWarnings(rule)) lines << messageText(warning);
  return lines.join(u'\n').trimmed();
}

// Intersections take the place of the groups that they divide.
std::vector<GroupFigures> mainGroupsOf(const Assessment& rule, const Request& request) {
  return rule.intersections.empty() ? labelledGroups(rule, request) : labelledIntersections(rule, request);
}

std::vector<GroupFigures> groupsDrawn(const Assessment& rule, const Analysis& analysis) {
  std::vector<GroupFigures> groups = mainGroupsOf(rule, analysis.request);
  std::ranges::move(labelledFurtherGroups(rule, *analysis.searched), std::back_inserter(groups));
  return groups;
}

QString gapText(const Analysis& analysis, const Assessment* alternative) {
  QStringList lines;
  if (!analysis.current.gapSources.parts.empty())
    lines << GroupsPage::tr("Current rule. %1").arg(toQt(gapSentence(analysis.current.gapSources)));
  if (alternative && !alternative->gapSources.parts.empty())
    lines << GroupsPage::tr("Alternative. %1").arg(toQt(gapSentence(alternative->gapSources)));
  return lines.join(u'\n');
}

QString proxiesText(const std::vector<Proxy>& proxies) {
  QStringList lines;
  for (const Proxy& proxy : proxies) lines << toQt(proxySentence(proxy) + ' ' + proxyWarning(proxy)).trimmed();
  return lines.join(u'\n');
}

}  // namespace

GroupsPage::GroupsPage(Document& document, QWidget* parent)
    : AssessmentPage(document, parent),
      reference_(new QComboBox),
      secondGroup_(columnBox(tr("Nothing"), tr("choice of second group column"), &Checks::secondGroup)),
      strata_(columnBox(tr("Nothing"), tr("choice of strata"), &Checks::strata)),
      summary_(plainLabel()),
      harms_(new Notice),
      chart_(new ImpactChart),
      table_(new TextTableView(tr("Groups"))),
      leftOut_(hintLabel()),
      tests_(new TextTableView(tr("Shortfalls and tests"))),
      gap_(plainLabel()),
      gapSources_(new TextTableView(tr("Parts of the rule"))),
      scoreGaps_(new TextTableView(tr("Score differences"))),
      proxies_(plainLabel()),
      changes_(new ChangesPanel) {
  reference_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  reference_->setMinimumContentsLength(14);
  describe(reference_, tr("Reference group"),
           tr("The group that the others are compared with. The lowest impact ratio does not depend on it."));
  connect(reference_, &QComboBox::activated, this, [this](int index) {
    const std::string name = toStd(reference_->itemData(index).toString());
    editChecks(tr("choice of reference group"), [&](Checks& checks) { checks.reference = name; });
  });
  describe(secondGroup_, tr("Second group column"),
           tr("Splits each group by another column, such as sex. A rule can serve a group as a whole and still fail a "
              "part of it."));
  column().addLayout(controlRow(
      {labelFor(tr("Compare with"), reference_), reference_, labelFor(tr("Cross with"), secondGroup_), secondGroup_}));

  chart_->setAccessibleName(tr("Impact ratio of each group"));
  chart_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  column().addWidget(asResult(stacked({summary_, harms_, chart_})));
  // A result shows and hides itself, so it lies inside the panel that its section folds away.
  addSection(tr("Every group, before and after"), "groupFigures", stacked({asResult(makeTablePanel())}), true);
  addSection(tr("Shortfalls, intervals, and tests across jobs, sites or years"), "groupTests", makeTestPanel(), false);
  addSection(tr("Where the gap comes from"), "groupGap", stacked({asResult(makeGapPanel())}), false);
  addSection(tr("How closely each score follows the groups"), "groupProxies", stacked({asResult(makeProxyPanel())}),
             true);
  addSection(tr("Who is dropped and who is added"), "groupChanges", stacked({asResult(changes_)}), true);
}

QWidget* GroupsPage::makeTestPanel() {
  describe(strata_, tr("Strata"),
           tr("A column such as job, site or year. The groups are also compared within each of its values, so that a "
              "gap between jobs is not taken for one between groups."));
  QLabel* meaning =
      hintLabel(tr("The shortfall is how many more of a group would be selected if it and the reference "
                   "had one rate. Point at a heading for the rest."));
  return stacked({asResult(stacked({tests_, meaning}))},
                 controlRow({labelFor(tr("Also test within each"), strata_), strata_}));
}

QWidget* GroupsPage::makeGapPanel() {
  gap_->setObjectName("gapSentence");
  return stacked(
      {gap_, gapSources_,
       hintLabel(
           tr("How far apart the groups' mean scores are, in standard deviations. Below 0, the group does worse.")),
       scoreGaps_});
}

QWidget* GroupsPage::makeTablePanel() {
  table_->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("-000.00"));
  table_->horizontalHeader()->setStretchLastSection(true);
  auto* save = new QPushButton(tr("Export as CSV…"));
  save->setAccessibleName(tr("Export the groups as CSV"));
  connect(save, &QPushButton::clicked, table_, &TextTableView::exportCsv);

  auto* panel = new QWidget;
  auto* layout = new QGridLayout(panel);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(table_, 0, 0, 1, 2);
  layout->addWidget(leftOut_, 1, 0);
  layout->addWidget(save, 1, 1, Qt::AlignTop);
  layout->setColumnStretch(0, 1);
  return panel;
}

QWidget* GroupsPage::makeProxyPanel() {
  proxies_->setObjectName("proxies");
  proxies_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  return stacked({proxies_, hintLabel(toQt(proxyMeasureSentence()))});
}

Chart* GroupsPage::chart() const {
  return chart_;
}

void GroupsPage::showControls(const ThresholdWork& work) {
  showReferences(work.request.checks.reference);
  showColumns(*secondGroup_, work.request.checks.secondGroup);
  showColumns(*strata_, work.request.checks.strata);
  for (QComboBox* box : {reference_, strata_}) box->setEnabled(!work.request.pool.group.empty());
}

void GroupsPage::showReferences(const std::string& chosen) {
  QStringList names = groupNames_;
  if (!chosen.empty() && !names.contains(toQt(chosen))) names.append(toQt(chosen));
  const std::string& groupColumn = document().project().thresholds.request.pool.group;
  QStringList labels;
  for (const QString& name : names) labels << toQt(groupLabel(groupColumn, toStd(name)));
  // Refilling would close the list under the user's mouse.
  if (reference_->property("groups").toStringList() != labels) {
    reference_->clear();
    reference_->addItem(tr("The highest rate"));
    for (qsizetype at = 0; at < names.size(); ++at) reference_->addItem(labels[at], names[at]);
    reference_->setProperty("groups", labels);
  }
  reference_->setCurrentIndex(chosen.empty() ? 0 : reference_->findData(toQt(chosen)));
}

void GroupsPage::showResults(const std::shared_ptr<const Analysis>& analysis, const Assessment* alternative) {
  const std::vector<GroupFigures>& groups = analysis->current.groups;
  groupNames_.clear();
  for (const std::size_t at : shortlistOf(groups).places) groupNames_ << toQt(groups[at].name);
  showReferences(analysis->request.checks.reference);

  QString rules = rulesCaption(analysis->request, alternative);
  if (!analysis->current.furtherGroups.empty()) rules += u' ' + tr("Each group column has its own reference.");
  summary_->setText(rules);
  harms_->setMessage(Notice::Kind::Warning, warningsText(alternative ? *alternative : analysis->current));
  const std::vector<GroupFigures> before = groupsDrawn(analysis->current, *analysis);
  chart_->setGroups(before, alternative ? groupsDrawn(*alternative, *analysis) : std::vector<GroupFigures>(), rules,
                    before.size() - mainGroupsOf(analysis->current, analysis->request).size());
  showGroupRates(*table_, *analysis, alternative);
  showNotes(*analysis);
  showGroupTests(*tests_, *analysis, alternative);
  setTextOrHide(gap_, gapText(*analysis, alternative));
  showGapSources(*gapSources_, *analysis, alternative);
  showScoreGaps(*scoreGaps_, *analysis);
  proxies_->setText(proxiesText(analysis->proxies));
  changes_->setRule(analysis, alternative ? std::optional(alternative->figures.rule) : std::nullopt);
}

void GroupsPage::showNotes(const Analysis& analysis) {
  QStringList notes{tr("0.80 is a rule of thumb, and decides nothing. A small group, under 2% of the pool, is not the "
                       "reference unless you choose it. Z and Fisher p say whether chance could explain a gap."),
                    toQt(rowsSentence(analysis.rows))};
  if (analysis.rowsWithoutSecondGroup > 0) {
    notes << tr("In no intersection, as “%1” is blank: %2.")
                 .arg(toQt(analysis.request.checks.secondGroup),
                      toQt(formatCount(static_cast<double>(analysis.rowsWithoutSecondGroup))));
  }
  if (analysis.request.checks.holdout) notes << tr("Held-out rows are not in this table.");
  leftOut_->setText(notes.join(u' '));
}

}  // namespace greenline
