#include "ui/thresholds/assessment/outcome_page.h"

#include <QHeaderView>

#include "core/analysis/outcome_wording.h"
#include "core/base/format.h"
#include "ui/charts/frontier/frontier_chart.h"
#include "ui/charts/frontier/threshold_frontier.h"
#include "ui/common/section.h"
#include "ui/common/text.h"
#include "ui/common/text_table.h"

namespace greenline {

OutcomePage::OutcomePage(Document& document, QWidget* parent)
    : AssessmentPage(document, parent),
      change_(headingLabel()),
      reading_(plainLabel()),
      table_(new TextTableView(tr("Outcomes"))),
      chart_(new FrontierChart),
      remarks_(smallPrint()) {
  change_->setObjectName("outcomeChange");
  change_->setWordWrap(true);
  reading_->setObjectName("outcomeReading");
  chart_->setObjectName("outcomeChart");
  chart_->setAccessibleName(tr("Rules by their outcome"));
  chart_->setFixedHeight(20 * fontMetrics().height());
  table_->table().setExplanations(
      {tr("The kept are selected by both rules, the dropped only today, and the added only by the alternative."),
       tr("How many they are."), tr("How many of them have no outcome."),
       tr("The mean of those who have one. Yes counts as 1."), tr("The same mean under the current rule.")});
  auto* lines = new Section(tr("The kept, the dropped, the added, and each group"), table_);
  lines->setObjectName("outcomeLines");
  column().addWidget(asResult(stacked({change_, reading_, chart_, remarks_, lines})));
  connect(chart_, &FrontierChart::pointChosen, this,
          [this](int id) { emit ruleChosen(Rule(ruleOfPoint(drawn_->answer, id).rule)); });
}

Chart* OutcomePage::chart() const {
  return chart_;
}

void OutcomePage::showResults(const std::shared_ptr<const Analysis>& analysis, const Assessment* alternative) {
  if (!analysis->current.outcome) return;
  const Request& request = analysis->request;
  const Assessment& rule = alternative ? *alternative : analysis->current;
  const std::string change = alternative ? outcomeChangeSentence(request, *rule.outcome) : "";
  change_->setText(change.empty() ? tr("Mean %1: %2.").arg(toQt(request.pool.outcome), meanText(rule.meanOutcome))
                                  : toQt(change));
  QStringList words = toQt(std::vector{outcomeChangeReading(*analysis, *rule.outcome),
                                       alternative ? unseenOutcomeSentence(*analysis, rule) : "",
                                       missingOutcomeSentence(request, *rule.outcome)});
  words.removeAll(QString());
  setTextOrHide(reading_, words.join(u' '));
  showTable(*analysis, alternative);

  drawn_ = analysis;
  chart_->setData(thresholdFrontier(analysis->answer, request, Across::MeanOutcome));
  chart_->setLivePoint(alternative ? pointOfRule(rule.figures, request, Across::MeanOutcome) : std::nullopt);
  remarks_->setText(tr("%1 Click a point to review it.").arg(chart_->subtitle()));
}

void OutcomePage::showTable(const Analysis& analysis, const Assessment* alternative) {
  QList<QStringList> rows;
  for (const auto& [line, meanNow] : outcomeRowsOf(analysis, alternative)) {
    rows << QStringList{toQt(line.name), toQt(formatCount(line.people)), toQt(formatCount(line.withoutOutcome)),
                        meanText(line.mean), meanText(meanNow)};
  }
  table_->table().setRows({tr("Who"), tr("People"), tr("No outcome"), tr("Mean"), tr("Mean today")}, rows);
  table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  fitRows(*table_, 12);
}

}  // namespace greenline
