#include "ui/thresholds/thresholds_page.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

#include "core/analysis/wording.h"
#include "core/report/report.h"
#include "ui/charts/canvas/chart_dialogs.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/import/import.h"
#include "ui/thresholds/answer/answer_banner.h"
#include "ui/thresholds/answer/search_panel.h"
#include "ui/thresholds/assessment/groups_page.h"
#include "ui/thresholds/assessment/outcome_page.h"
#include "ui/thresholds/assessment/uncertainty_page.h"
#include "ui/thresholds/building/editing_bar.h"
#include "ui/thresholds/caution_bar.h"
#include "ui/thresholds/data/data_view.h"
#include "ui/thresholds/empty_state.h"
#include "ui/thresholds/pacing.h"
#include "ui/thresholds/question/question_panel.h"
#include "ui/thresholds/rule_actions.h"
#include "ui/thresholds/views/compare_view.h"
#include "ui/thresholds/views/heatmap_view.h"
#include "ui/thresholds/views/histogram_view.h"
#include "ui/thresholds/views/tradeoff_view.h"

namespace greenline {
namespace {

constexpr int kHistogramsTab = 1;
constexpr int kHeatmapsTab = 2;

}  // namespace

ThresholdsPage::ThresholdsPage(Document& document, QWidget* parent)
    : WorkspacePage(parent),
      session_(document),
      editor_(session_),
      ruleActions_(new RuleActions(session_, this)),
      inputs_(new RuleInputs(session_, editor_, this)),
      editingBar_(editingBar(session_, editor_)) {
  setUpActions();
  connect(ruleActions_, &RuleActions::done, this, &WorkspacePage::statusMessage);
  for (Job* job : session_.jobs()) watch(*job);

  auto* splitter = new QSplitter;
  splitter->setObjectName("questionSplitter");
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(
      new QuestionPanel(session_, {{&open_, &revise_}, &prepare_, inputs_->field(RuleRole::Current), &build_}));
  splitter->addWidget(answerSide());
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({296, 980});

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(splitter);

  auto* hold = new RepaintHold(splitter);
  const auto followPool = [this, hold] {
    revise_.setEnabled(!session_.work().data.empty());
    build_.setEnabled(!session_.work().data.empty() && session_.work().request.pool.currentColumn.empty());
    hold->setWaiting(!session_.pool() && busy());
  };
  connect(&session_, &ThresholdSession::poolChanged, this, followPool);
  followPool();
}

void ThresholdsPage::setUpActions() {
  open_.setText(tr("&Open Data…"));
  open_.setIconText(tr("Open…"));
  open_.setToolTip(tr("A CSV, Excel, SPSS, Stata or SAS file. It stays on this computer."));
  revise_.setText(tr("&Columns and Groups…"));
  revise_.setIconText(tr("Columns…"));
  revise_.setToolTip(tr("Each column's role, how the file is read, and columns computed from others"));
  connect(&open_, &QAction::triggered, this, [this] {
    const QString path = askFileToOpen(this, tr("Open Data"), tableFileFilters());
    if (!path.isEmpty()) openFile(path);
  });
  connect(&revise_, &QAction::triggered, this, [this] { openFile({}); });
  prepare_.setText(tr("&Prepare Data"));
  prepare_.setIconText(tr("Go to the Data tab"));
  connect(&prepare_, &QAction::triggered, this, [this] {
    views_->setCurrentWidget(data_);
    data_->pointAtTrouble();
  });
  build_.setText(tr("Build by clicking"));
  build_.setToolTip(tr("Add conditions from menus, and drag the cutoffs"));
  connect(&build_, &QAction::triggered, this, [this] {
    editor_.setRole(RuleRole::Current);
    views_->setCurrentIndex(kHistogramsTab);
  });
}

// The widgets refer to the session, so they go first.
ThresholdsPage::~ThresholdsPage() {
  session_.blockSignals(true);
  views_->blockSignals(true);
  delete inputs_;
  qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* ThresholdsPage::answerSide() {
  auto* search = new SearchPanel(session_, editor_);
  auto* splitter = new QSplitter;
  splitter->setObjectName("answerSplitter");
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(middle());
  splitter->addWidget(search);
  splitter->setStretchFactor(0, 1);
  splitter->setSizes({690, 280});
  connect(views_, &QTabWidget::currentChanged, search,
          [this, search] { search->setFrontierShown(!qobject_cast<FrontierChart*>(chartInView())); });
  auto* side = new QWidget;
  auto* column = new QVBoxLayout(side);
  column->setContentsMargins(0, 6, 8, 0);
  column->addWidget(new AnswerBanner(session_, *inputs_, ruleActions_->pin(), ruleActions_->use()));
  column->addWidget(splitter, 1);
  return side;
}

// Banners come and go below the views, so that the tabs and the controls in them keep their places.
QWidget* ThresholdsPage::middle() {
  auto* panel = new QWidget;
  auto* column = new QVBoxLayout(panel);
  column->setContentsMargins({});
  column->setSpacing(4);
  column->addWidget(views_, 1);
  column->addWidget(inputs_->remarks());
  column->addWidget(new CautionBar(session_, editor_, panel));
  views_->setObjectName("thresholdViews");
  views_->setAccessibleName(tr("Views"));
  views_->setCornerWidget(exportButton([this] { return chartInView(); }));
  addViews();
  connect(views_, &QTabWidget::currentChanged, this, [this] { views_->cornerWidget()->setEnabled(chartInView()); });
  connect(views_, &QTabWidget::currentChanged, this, &ThresholdsPage::placeEditingBar);
  placeEditingBar();
  return panel;
}

// The two views in which a rule is dragged share one bar.
void ThresholdsPage::placeEditingBar() {
  const int tab = views_->currentIndex() == kHeatmapsTab ? kHeatmapsTab : kHistogramsTab;
  if (editingBar_->parentWidget() != views_->widget(tab))
    static_cast<QBoxLayout*>(views_->widget(tab)->layout())->insertWidget(0, editingBar_);
}

void ThresholdsPage::addViews() {
  data_ = new DataView(session_);
  charts_.emplace_back([] { return nullptr; });
  views_->setTabToolTip(views_->addTab(data_, tr("Data")), tr("The rows, and the steps that prepare them"));
  auto* histograms = new HistogramView(session_, editor_);
  auto* heatmaps = new HeatmapView(session_, editor_);
  auto* tradeoff = new TradeoffView(session_, editor_);
  addView(histograms, tr("Histograms"), tr("Each score by group, with both rules' cutoffs"),
          [histograms] { return histograms->chart(); });
  addView(heatmaps, tr("Heatmaps"), tr("Two scores at once, and the result at every pair of cutoffs"),
          [heatmaps] { return heatmaps->chart(); });
  addView(tradeoff, tr("Trade-off"), tr("How far the goal can be reached with each number of decisions changed"),
          [tradeoff] { return tradeoff->chart(); });
  addAssessmentView(new GroupsPage(session_.document()), tr("Groups"), tr("Every group before and after"));
  addAssessmentView(new UncertaintyPage(session_.document()), tr("Will it hold?"),
                    tr("How far these figures can be trusted on new applicants"));
  addView(new CompareView(session_, editor_, ruleActions_->pin()), tr("Compare"),
          tr("Pinned alternatives side by side"), [] { return nullptr; });
  addOutcomeView();
  views_->setCurrentIndex(kHistogramsTab);
}

// This tab comes and goes with the outcome column, so it is the last.
void ThresholdsPage::addOutcomeView() {
  auto* outcome = new OutcomePage(session_.document());
  addAssessmentView(outcome, tr("Outcome"), tr("Whether the alternative still predicts success"));
  connect(outcome, &OutcomePage::ruleChosen, &editor_,
          [this](const Rule& rule) { editor_.setRule(RuleRole::Alternative, rule); });
  const auto offerOutcome = [this, outcome] {
    const bool hasOutcome = !session_.work().request.pool.outcome.empty();
    if (!hasOutcome && session_.pool() && views_->currentWidget() == outcome) views_->setCurrentIndex(kHistogramsTab);
    views_->setTabVisible(views_->indexOf(outcome), hasOutcome);
  };
  connect(&session_, &ThresholdSession::poolChanged, outcome, offerOutcome);
  offerOutcome();
}

void ThresholdsPage::addView(QWidget* view, const QString& name, const QString& explanation,
                             std::function<Chart*()> chart) {
  QWidget* tab = view;
  // Assessment pages stay in view without a pool, since one of their own controls may be what has to change.
  if (!qobject_cast<AssessmentPage*>(view)) {
    auto* stack = new QStackedWidget;
    stack->addWidget(new EmptyState(session_, open_, revise_, prepare_));
    stack->addWidget(view);
    connect(&session_, &ThresholdSession::poolChanged, stack,
            [this, stack] { stack->setCurrentIndex(session_.pool() ? 1 : 0); });
    tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(stack, 1);
  }
  charts_.push_back(std::move(chart));
  views_->setTabToolTip(views_->addTab(tab, name), explanation);
}

void ThresholdsPage::addAssessmentView(AssessmentPage* page, const QString& name, const QString& explanation) {
  addView(page, name, explanation, [page] { return page->chart(); });
  auto* hold = new RepaintHold(page);
  connect(&session_, &ThresholdSession::assessmentChanged, page, [this, page, hold] {
    hold->setWaiting(!session_.alternativeAssessment() && busy());
    // Without its alternative, the analysis would read as if there were none.
    const bool awaited = session_.figures() && session_.figures()->alternative && !session_.alternativeAssessment();
    page->setAnalysis(awaited ? nullptr : session_.analysis(), session_.alternativeAssessment());
  });
}

Chart* ThresholdsPage::chartInView() const {
  return charts_.at(views_->currentIndex())();
}

QString ThresholdsPage::footnote() const {
  return toQt(counselNote());
}

void ThresholdsPage::openFile(const QString& path) {
  if (const std::optional<ImportedWork> imported = importThresholdWork(this, session_.work(), path)) {
    session_.loader().adopt(imported->work, imported->preview);
  }
}

QList<QAction*> ThresholdsPage::menuActions() {
  return {&open_, &revise_, &prepare_, &ruleActions_->pin(), ruleActions_->use().menuAction()};
}

void ThresholdsPage::addAnswerTo(ProjectAnswers& answers) const {
  if (session_.analysis() && session_.analysis()->answer.interim)
    throw DataError(toStd(tr("The search is still under way. Wait for it to end, or stop it.")));
  answers.thresholds = session_.analysis();
  if (answers.thresholds) return;
  const QString why =
      session_.error().isEmpty() ? tr("Open data and state the current rule there first.") : session_.error();
  throw DataError(toStd(tr("The Thresholds workspace shows no answer. %1").arg(why)));
}

}  // namespace greenline
