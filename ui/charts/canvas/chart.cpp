#include "ui/charts/canvas/chart.h"

#include <QContextMenuEvent>
#include <QFontMetricsF>
#include <QMenu>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "ui/charts/canvas/axes.h"
#include "ui/charts/canvas/chart_dialogs.h"
#include "ui/charts/canvas/export.h"
#include "ui/charts/canvas/export_dialog.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr double kScreenMargin = 6;
constexpr double kFigureMargin = 20;

QRectF inset(const QRectF& box, double margin) {
  return box.adjusted(margin, margin, -margin, -margin);
}

// Paints the text, in a third of the height at most, at the top of the box, and returns their height.
double paintHeading(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                    const QColor& colour) {
  if (text.isEmpty()) return 0;
  const QFontMetricsF metrics(font);
  const double lines = std::max(3.0, std::floor(box.height() / 3 / metrics.height()));
  const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, (lines - 0.4) * box.width());
  const int flags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;
  painter.setFont(font);
  painter.setPen(colour);
  painter.drawText(box, flags, shown);
  return metrics.boundingRect(box, flags, shown).height() + 4;
}

}  // namespace

Chart::Chart(QWidget* parent) : QWidget(parent), style_(ChartStyle::forScreen(palette(), font())) {
  setAttribute(Qt::WA_OpaquePaintEvent);
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Chart::paintFigure(QPainter& painter, const QRectF& target, double layoutWidth,
                        const FigureOptions& options) const {
  const ChartStyle style = ChartStyle::forExport(options);
  const double zoom = target.width() / (layoutWidth > 0 ? layoutWidth : figureSize().width());
  const QRectF page(QPointF(), target.size() / zoom);
  painter.save();
  painter.translate(target.topLeft());
  painter.scale(zoom, zoom);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(page, style.background);

  QRectF box = inset(page, kFigureMargin);
  box.setTop(box.top() + paintHeading(painter, box, options.title.value_or(title()), style.titleFont, style.ink));
  box.setTop(box.top() + paintHeading(painter, box, options.caption.value_or(subtitle()), style.font, style.muted) + 6);
  paintBody(painter, box, style);
  if (hasPlot()) paintOverlay(painter, areaWithin(box, style), style);
  painter.restore();
}

void Chart::setPlaceholder(const QString& text) {
  if (text == placeholder_) return;
  placeholder_ = text;
  plotChanged();
}

void Chart::setLegendShown(bool shown) {
  legendShown_ = shown;
  plotChanged();
}

void Chart::addActionsTo(QMenu& menu) {
  menu.addAction(tr("&Export chart…"), this, [this] { askToExport(*this); })->setEnabled(hasPlot());
  menu.addAction(tr("&Copy as image"), this, [this] { copyChart(*this); })->setEnabled(hasPlot());
  menu.addAction(tr("Show figures as a &table…"), this, [this] { showFigures(*this); })->setEnabled(hasPlot());
}

void Chart::plotChanged() {
  cache_ = {};
  update();
}

QRectF Chart::screenArea() const {
  return areaWithin(inset(rect(), kScreenMargin), style_);
}

QRectF Chart::areaWithin(const QRectF& box, const ChartStyle& style) const {
  if (!legendShown_ && !style.exporting) return box;
  return box.adjusted(0, legendHeight(legend(style), box.width(), style) + 4, 0, 0);
}

void Chart::paintBody(QPainter& painter, const QRectF& box, const ChartStyle& style) const {
  painter.save();
  if (hasPlot()) {
    if (legendShown_ || style.exporting) paintLegend(painter, box, legend(style), style);
    paintPlot(painter, areaWithin(box, style), style);
  } else {
    painter.setFont(style.exporting ? style.font : font());
    painter.setPen(style.muted);
    painter.drawText(inset(box, 12), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
  }
  painter.restore();
}

bool Chart::event(QEvent* event) {
  if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
    style_ = ChartStyle::forScreen(palette(), font());
    plotChanged();
  } else if (event->type() == QEvent::ToolTip) {
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = hasPlot() ? toolTipAt(help->pos()) : QString();
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
  }
  return QWidget::event(event);
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
  const double ratio = devicePixelRatioF();
  if (cache_.size() != size() * ratio || cache_.devicePixelRatio() != ratio) {
    cache_ = QPixmap(size() * ratio);
    cache_.setDevicePixelRatio(ratio);
    cache_.fill(style_.background);
    QPainter painter(&cache_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBody(painter, inset(rect(), kScreenMargin), style_);
  }
  QPainter painter(this);
  painter.drawPixmap(0, 0, cache_);
  painter.setRenderHint(QPainter::Antialiasing);
  if (hasPlot()) paintOverlay(painter, screenArea(), style_);
  if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
    painter.setPen(QPen(palette().color(QPalette::Highlight), 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(inset(rect(), 1), 3, 3);
  }
}

void Chart::contextMenuEvent(QContextMenuEvent* event) {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  addActionsTo(*menu);
  menu->popup(event->globalPos());
}

}  // namespace greenline
