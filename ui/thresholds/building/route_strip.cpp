#include "ui/thresholds/building/route_strip.h"

#include <QBoxLayout>
#include <QRegularExpression>
#include <QResizeEvent>
#include <QScrollBar>
#include <algorithm>

#include "core/analysis/brief.h"
#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/pool/rule_check.h"
#include "core/rule/evaluator/table_evaluator.h"
#include "core/rule/text/printer.h"
#include "ui/common/text.h"
#include "ui/thresholds/building/condition_menu.h"

namespace greenline {
namespace {

// A cutoff keeps its sign and its number, and only what comes before them is cut.
QString shortened(const QString& condition, const QFontMetrics& metrics, int width) {
  static const QRegularExpression cutoff(QStringLiteral(" [≤≥<>] [^ ]+$"));
  const QString ending = cutoff.match(condition).captured();
  if (ending.isEmpty()) return metrics.elidedText(condition, Qt::ElideMiddle, width);
  const int room = std::max(width - metrics.horizontalAdvance(ending), 3 * metrics.height());
  return metrics.elidedText(condition.chopped(ending.size()), Qt::ElideRight, room) + ending;
}

constexpr std::size_t kMostConditionsShown = 12;
constexpr std::size_t kLinesWithoutScrolling = 4;

QToolButton* stripButton(const QString& text, const QString& name, const QString& explanation) {
  auto* button = new QToolButton;
  button->setText(text);
  button->setFocusPolicy(Qt::StrongFocus);
  describe(button, name, explanation);
  return button;
}

QFont bolded(QFont font) {
  font.setBold(true);
  return font;
}

QLabel* stripWords(const QString& text) {
  QLabel* label = hintLabel(text);
  label->setWordWrap(false);
  return label;
}

}  // namespace

RouteStrip::RouteStrip(ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : QScrollArea(parent), session_(session), editor_(editor) {
  setObjectName("routes");
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setWidgetResizable(true);
  viewport()->setAutoFillBackground(false);
  connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, &RouteStrip::fitHeight);
  connect(&editor, &RuleEditor::changed, this, &RouteStrip::refresh);
  refresh();
}

void RouteStrip::refresh() {
  setEnabled(session_.loader().table() != nullptr);
  const SplitRule edited = editor_.edited();
  const std::vector<Route> routes = routesOf(edited.own);
  std::vector<std::size_t> lengths(routes.size());
  std::ranges::transform(routes, lengths.begin(), &Route::size);
  const bool requirementIsNew = std::exchange(required_, edited.required) != edited.required;
  if (std::exchange(lengths_, lengths) != lengths || requirementIsNew) layOutLines(routes);
  for (std::size_t route = 0; route < lines_.size(); ++route) {
    const Line& line = lines_[route];
    if (line.route != nullptr) {
      line.route->setChecked(route == editor_.route());
      line.route->setFont(line.route->isChecked() ? bolded(font()) : font());
    }
    showConditions(line, routes[route]);
  }
  showFigures();
}

// The conditions share the room that the line's other parts leave, and the short ones pass on what they do not need.
void RouteStrip::showConditions(const Line& line, const Route& route) {
  const QFontMetrics metrics = fontMetrics();
  std::vector<std::pair<QString, QToolButton*>> texts;
  texts.reserve(line.conditions.size());
  for (QToolButton* button : line.conditions)
    texts.emplace_back(toQt(displayText(route[texts.size()])).simplified(), button);
  std::ranges::sort(texts, {}, [](const auto& entry) { return entry.first.size(); });
  const int around = metrics.height() * (line.route != nullptr ? 18 : 10);
  int room = viewport()->width() - around - 3 * metrics.height() * static_cast<int>(texts.size());
  for (std::size_t at = 0; at < texts.size(); ++at) {
    const auto& [text, button] = texts[at];
    const int width = std::max(6 * metrics.height(), room / static_cast<int>(texts.size() - at));
    const QString shown = shortened(text, metrics, width);
    room -= metrics.horizontalAdvance(shown);
    button->setText(withoutMnemonics(shown));
    if (button->accessibleName() != text) describe(button, text, tr("%1. Click to change or remove it.").arg(text));
  }
}

void RouteStrip::layOutLines(const std::vector<Route>& routes) {
  lines_.clear();
  auto* content = new QWidget;
  auto* column = new QVBoxLayout(content);
  column->setContentsMargins({});
  column->setSpacing(2);
  if (!required_.isEveryone()) {
    QLabel* required =
        stripWords(tr("Everyone must pass %1, and also:").arg(toQt(displayRule(required_)).simplified()));
    required->setObjectName("requiredOfAll");
    required->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    required->setToolTip(plainToolTip(tr("This is the requirement. Change it under More, Limits on a rule.")));
    column->addWidget(required);
  }
  for (std::size_t route = 0; route < std::min(routes.size(), kMostRoutesCounted); ++route)
    column->addLayout(lineFor(routes, route));
  if (routes.size() > lines_.size()) column->addWidget(stripWords(tr("The other routes are in the text above.")));
  // A button of the old lines may be what changed the rule.
  if (QWidget* old = takeWidget()) old->deleteLater();
  setWidget(content);
  content->setAutoFillBackground(false);
  fitHeight();
}

QLayout* RouteStrip::lineFor(const std::vector<Route>& routes, std::size_t route) {
  Line& line = lines_.emplace_back();
  auto* row = new QHBoxLayout;
  row->setSpacing(4);
  const auto addOpener = [&](QToolButton* button, std::size_t inRoute, std::size_t place) {
    connect(button, &QToolButton::clicked, this, [=, this] { showMenu(*button, inRoute, place); });
    row->addWidget(button);
    return button;
  };
  const QString name = tr("Route %1").arg(route + 1);
  if (routes.size() > 1) {
    QLabel* joint = stripWords(route == 0 ? QString() : tr("or"));
    joint->setFixedWidth(joint->fontMetrics().horizontalAdvance(tr("or")));
    row->addWidget(joint);
    line.route = stripButton(
        name, name,
        tr("Whoever passes any route is selected. The sliders and boxes below work on the route that is pressed."));
    line.route->setCheckable(true);
    line.route->setAutoRaise(true);
    line.route->setFont(bolded(font()));
    line.route->setFixedWidth(line.route->sizeHint().width());
    connect(line.route, &QToolButton::clicked, this, [this, route] { editor_.setRoute(route); });
    row->addWidget(line.route);
  }
  const std::size_t length = routes[route].size();
  for (std::size_t place = 0; place < std::min(length, kMostConditionsShown); ++place) {
    if (place > 0) row->addWidget(stripWords(tr("and")));
    line.conditions.push_back(addOpener(stripButton({}, {}, {}), route, place));
  }
  if (length > kMostConditionsShown) row->addWidget(stripWords(tr("and more")));
  addOpener(stripButton(length == 0 ? tr("+ Condition") : tr("+ and"), tr("Add a condition to route %1").arg(route + 1),
                        tr("Add a condition that must also be met.")),
            route, length)
      ->setAutoRaise(length > 0);
  if (length > 0 && route + 1 == routes.size()) {
    addOpener(stripButton(tr("+ or"), tr("Add a route"), tr("Add a route: another way to be selected.")), routes.size(),
              0)
        ->setAutoRaise(true);
  }
  line.figures = new ElidedLabel(ElidedLabel::Look::Quiet);
  line.figures->setAccessibleName(tr("Figures of route %1").arg(route + 1));
  line.figures->setAlignment(Qt::AlignRight);
  row->addWidget(line.figures, 1);
  return row;
}

void RouteStrip::showFigures() {
  const auto& figures = session_.figures();
  const bool ofAlternative = figures && figures->alternative && editor_.role() == RuleRole::Alternative;
  const bool upToDate =
      figures && (ofAlternative ? figures->alternative->rule : figures->current.rule) == editor_.edited().whole();
  const RuleDetails details = !upToDate       ? RuleDetails()
                              : ofAlternative ? figures->alternativeDetails
                                              : figures->currentDetails;
  for (std::size_t route = 0; route < lines_.size(); ++route) {
    QStringList words;
    QStringList explanation;
    if (route < details.routes.size()) {
      words << tr("alone brings %1").arg(toQt(formatPeople(details.routes[route].alone)));
      explanation << toQt(routeSentence(figures->request, details.routes[route]));
    }
    if (route == 0 && details.addedByTies > 0) {
      words << tr("ties add %1").arg(toQt(formatCount(details.addedByTies)));
      explanation << toQt(tiesSentence(details.addedByTies))
                  << tr("Rows with no group take places too, but are in no figure.");
    }
    lines_[route].figures->setText(words.join(QStringLiteral(" · ")));
    lines_[route].figures->setExplanation(explanation.join(u' '));
  }
}

void RouteStrip::resizeEvent(QResizeEvent* event) {
  QScrollArea::resizeEvent(event);
  if (event->size().width() != event->oldSize().width()) refresh();
  fitHeight();
}

void RouteStrip::fitHeight() {
  if (widget() == nullptr) return;
  const int all = widget()->sizeHint().height();
  const auto lines = static_cast<int>(lines_.size());
  const QScrollBar* bar = horizontalScrollBar();
  setFixedHeight(all * std::min<int>(lines, kLinesWithoutScrolling) / lines +
                 (bar->maximum() > 0 ? bar->sizeHint().height() : 0));
}

void RouteStrip::showMenu(const QToolButton& button, std::size_t route, std::size_t place) {
  // The search may bring another alternative while the menu is open, so the edit is of the rule that was in view.
  const std::vector<Route> routes = routesOf(editor_.rule());
  const auto setRoutes = [this, role = editor_.role(), required = required_](std::vector<Route> changed) {
    editor_.setRule(role, SplitRule{required, ruleOfRoutes(std::move(changed))}.whole());
  };
  const auto chosen = [this, routes, route, place, setRoutes](const RuleNode& condition) {
    std::vector<Route> changed = routes;
    changed.resize(std::max(changed.size(), route + 1));
    changed[route].resize(std::max(changed[route].size(), place + 1));
    changed[route][place] = condition;
    std::erase(changed[route], RuleNode());
    setRoutes(std::move(changed));
    editor_.setRoute(route);
  };
  const DataLoader& loader = session_.loader();
  const ConditionChoices choices{columnsForRules(*loader.table(), loader.columns(), session_.work().request.pool),
                                 session_.axes()};
  const bool isNew = route == routes.size() || place == routes[route].size();
  QMenu* menu = isNew ? newConditionMenu(choices, chosen, this)
                      : changeConditionMenu(choices, routes[route][place], chosen, this);
  if (!isNew && routes[route][place].kind == NodeKind::Top && routes[route].size() > 1) {
    auto* among = new QAction(tr("&Fill the places from those who meet the other conditions"), menu);
    connect(among, &QAction::triggered, this, [changed = routes, route, place, setRoutes]() mutable {
      changed[route] = {placesAmongTheRest(changed[route], place)};
      setRoutes(changed);
    });
    menu->insertAction(menu->actions().at(1), among);
  }
  menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

}  // namespace greenline
