#include "ui/substitutes/substitute_list.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <algorithm>

#include "core/base/format.h"
#include "core/model/occupation_wording.h"
#include "core/model/substitute_wording.h"
#include "ui/charts/canvas/axes.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

enum CardRole { FiguresRole = Qt::UserRole, VerdictRole, RemarksRole, MeetsRole };

class CardDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
    return {0, 2 * option.fontMetrics.height() + 2 * kPadding};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const ChartStyle style = ChartStyle::forScreen(option.palette, option.font);
    const QRect card = option.rect;
    painter->save();
    if (option.state & QStyle::State_Selected) {
      painter->fillRect(card, translucent(style.alternative, option.state & QStyle::State_HasFocus ? 0.22 : 0.13));
      painter->fillRect(card.x(), card.y(), 3, card.height(), style.alternative);
    } else if (option.state & QStyle::State_MouseOver) {
      painter->fillRect(card, translucent(style.ink, 0.05));
    }
    painter->fillRect(card.x(), card.bottom(), card.width(), 1, style.grid);

    const int height = option.fontMetrics.height();
    QRectF line(card.x() + 10, card.y() + kPadding, card.width() - 16, height);
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
      paintText(*painter, line, Qt::AlignLeft | Qt::AlignVCenter, text, font, colour);
    };
    const QString share = index.data(FiguresRole).toString();
    paintText(*painter, line, Qt::AlignRight | Qt::AlignVCenter, share, style.font, style.ink);
    const double right = line.right();
    line.setRight(right - QFontMetricsF(style.font).horizontalAdvance(share + "  "));
    write(index.data().toString(), style.boldFont, style.ink);
    line.setRight(right);
    line.translate(0, height);
    const bool meets = index.data(MeetsRole).toBool();
    const QString verdict = (meets ? "✓ " : "") + index.data(VerdictRole).toString();
    const QFont& verdictFont = meets ? style.boldFont : style.font;
    write(verdict, verdictFont, meets ? style.focus : style.muted);
    line.setLeft(line.left() + QFontMetricsF(verdictFont).horizontalAdvance(verdict + ' '));
    write(index.data(RemarksRole).toString(), style.font, style.muted);
    painter->restore();
  }

 private:
  static constexpr int kPadding = 5;
};

// What holds against a candidate comes first, since a narrow list cuts the end off.
QString remarksOfCard(const Substitutes& answer, const Candidate& candidate) {
  QStringList parts{toQt(distanceText(answer, candidate)), toQt(cautionText(candidate))};
  if (candidate.interval) parts.append(SubstituteList::tr("likely %1").arg(toQt(intervalText(candidate))));
  if (answer.nearness == Nearness::Path && candidate.occupation.place && candidate.occupation.doubt == Doubt::None)
    parts.append(SubstituteList::tr("related"));
  if (const std::string pay = payDifferenceText(answer, candidate); !pay.empty()) parts.append(toQt(pay));
  if (candidate.size > 0) {
    parts.append(
        (answer.kind == CandidateKind::Query ? SubstituteList::tr("%1 results") : SubstituteList::tr("%1 workers"))
            .arg(toQt(formatCount(*candidate.size))));
  }
  parts.removeAll(QString());
  return parts.isEmpty() ? QString() : "· " + parts.join(" · ");
}

}  // namespace

SubstituteList::SubstituteList(QWidget* parent) : QListView(parent), cards_(new QStandardItemModel(0, 1, this)) {
  setModel(cards_);
  setItemDelegate(new CardDelegate(this));
  setAccessibleName(tr("Alternatives to review"));
  setEditTriggers(NoEditTriggers);
  setUniformItemSizes(true);
  setMouseTracking(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SubstituteList::setAnswer(const Substitutes& answer, const std::vector<std::string>& pinned) {
  const QScopedValueRollback quiet(updating_, true);
  std::vector<Candidate> shown = answer.forReview();
  // A pin must stay within reach, whatever the limits.
  for (const Candidate& kept : answer.comparison(pinned)) {
    if (kept.name != answer.current.name && std::ranges::count(shown, kept.name, &Candidate::name) == 0)
      shown.push_back(kept);
  }
  cards_->setRowCount(static_cast<int>(shown.size()));
  for (int row = 0; row < cards_->rowCount(); ++row) {
    const Candidate& candidate = shown[row];
    QString figures = toQt(shareText(answer, candidate));
    if (std::ranges::count(pinned, candidate.name) > 0) figures = tr("pinned · %1").arg(figures);
    const QString verdict = toQt(verdictText(answer, candidate));
    const QString remarks = remarksOfCard(answer, candidate);
    const QString whole = QStringList{toQt(candidate.name), figures, verdict + ' ' + remarks}.join('\n');
    auto* card = new QStandardItem(toQt(candidate.name));
    card->setData(figures, FiguresRole);
    card->setData(verdict, VerdictRole);
    card->setData(remarks, RemarksRole);
    card->setData(answer.meritOf(candidate) == Merit::MeetsTarget && isPlausible(candidate) &&
                      candidate.occupation.leftOut == LeftOut::No,
                  MeetsRole);
    card->setAccessibleText(whole);
    card->setToolTip(plainToolTip(whole + "\n" + toQt(cautionExplained(answer, candidate))));
    cards_->setItem(row, card);
  }
}

void SubstituteList::select(const std::string& name) {
  const QScopedValueRollback quiet(updating_, true);
  const QList<QStandardItem*> found = cards_->findItems(toQt(name));
  setCurrentIndex(found.isEmpty() ? QModelIndex() : found.front()->index());
  if (!found.isEmpty()) scrollTo(currentIndex());
}

void SubstituteList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
  QListView::selectionChanged(selected, deselected);
  if (!updating_ && !selected.isEmpty()) emit chosen(selected.front().topLeft().data().toString());
}

}  // namespace greenline
