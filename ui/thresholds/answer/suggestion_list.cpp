#include "ui/thresholds/answer/suggestion_list.h"

#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <algorithm>

#include "core/base/format.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr int kDetailRole = Qt::AccessibleDescriptionRole;

// Paints a rule with quieter lines under it, and wraps both.
class SuggestionDelegate : public QStyledItemDelegate {
 public:
  explicit SuggestionDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

  QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
    return {0, heightOf(index, Qt::DisplayRole) + heightOf(index, kDetailRole) + 2 * kPadding};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const QColor accent = ChartStyle::forScreen(option.palette, option.font).alternative;
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
      painter->fillRect(option.rect, translucent(accent, 0.13));
      painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), accent);
    } else if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
      painter->fillRect(option.rect, translucent(accent, 0.05));
    }
    QRect box = option.rect.adjusted(kIndent, kPadding, -kPadding, 0);
    for (const int role : {static_cast<int>(Qt::DisplayRole), kDetailRole}) {
      painter->setFont(fontOf(role));
      painter->setPen(option.palette.color(role == kDetailRole ? QPalette::PlaceholderText : QPalette::Text));
      painter->drawText(box, Qt::TextWordWrap, textOf(index, role));
      box.setTop(box.top() + heightOf(index, role));
    }
    painter->restore();
  }

 private:
  static constexpr int kPadding = 4;
  static constexpr int kIndent = 9;

  // A line breaks between conditions, not inside one.
  static QString textOf(const QModelIndex& index, int role) {
    static const QRegularExpression comparison(QStringLiteral(" ([≥≤<>]) "));
    return index.data(role).toString().replace(comparison, QStringLiteral("\u00a0\\1\u00a0"));
  }
  QFont fontOf(int role) const {
    QFont font = list_->font();
    if (role == kDetailRole) font.setPointSizeF(0.9 * list_->fontInfo().pointSizeF());
    return font;
  }
  int heightOf(const QModelIndex& index, int role) const {
    const QRect room(0, 0, list_->viewport()->width() - kIndent - kPadding, 0);
    return QFontMetrics(fontOf(role)).boundingRect(room, Qt::TextWordWrap, textOf(index, role)).height();
  }

  QListWidget* list_;
};

}  // namespace

SuggestionList::SuggestionList(ThresholdSession& session, RuleEditor& editor, QWidget* parent)
    : QListWidget(parent), session_(session) {
  setObjectName("suggestions");
  setAccessibleName(tr("Suggestions"));
  setItemDelegate(new SuggestionDelegate(this));
  setResizeMode(Adjust);
  setWordWrap(true);
  setMouseTracking(true);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

  connect(&session, &ThresholdSession::analysisChanged, this, &SuggestionList::fill);
  connect(&session, &ThresholdSession::figuresChanged, this, &SuggestionList::markAlternative);
  connect(this, &QListWidget::itemSelectionChanged, this, [this, &editor] {
    if (selectedItems().isEmpty()) return;
    const int chosen = row(selectedItems().first());
    if (chosen == 0 && session_.analysis()->best()) return editor.showBest();
    editor.setRule(RuleRole::Alternative, Rule(rules_[chosen]));
  });
}

void SuggestionList::fill() {
  const QSignalBlocker quiet(this);
  clear();
  rules_.clear();
  if (!session_.analysis()) return;
  const ThresholdAnswer& answer = session_.analysis()->answer;
  for (const RuleFigures& suggestion : answer.suggestions) add(suggestion, {});
  if (answer.closest) {
    add(*answer.closest,
        answer.status == Status::TimeLimit ? tr("Closest to the target so far.") : tr("Closest to the target."));
  }
  for (const Relaxation& relaxation : answer.relaxations) add(relaxation.rule, toQt(relaxation.advice));
  markAlternative();
}

void SuggestionList::add(const RuleFigures& figures, const QString& remark) {
  const auto known = std::ranges::find(rules_, figures.rule);
  QListWidgetItem* entry = item(static_cast<int>(known - rules_.begin()));
  if (!entry) {
    rules_.push_back(figures.rule);
    entry = new QListWidgetItem(toQt(displayRule(figures.rule)), this);
    entry->setData(kDetailRole,
                   tr("Selects %1 at %2 · drops %3, adds %4")
                       .arg(toQt(formatCount(figures.selected)), toQt(formatPercent(figures.share.value_or(0))),
                            toQt(formatCount(figures.dropped)), toQt(formatCount(figures.added))));
  }
  if (!remark.isEmpty()) entry->setData(kDetailRole, entry->data(kDetailRole).toString() + u'\n' + remark);
}

void SuggestionList::markAlternative() {
  const auto& figures = session_.figures();
  const auto shown =
      figures && figures->alternative ? std::ranges::find(rules_, figures->alternative->rule) : rules_.end();
  const QSignalBlocker quiet(this);
  if (shown == rules_.end()) {
    clearSelection();
  } else {
    setCurrentRow(static_cast<int>(shown - rules_.begin()), QItemSelectionModel::ClearAndSelect);
  }
}

}  // namespace greenline
