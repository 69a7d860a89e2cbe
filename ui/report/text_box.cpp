#include "ui/report/text_box.h"

#include <QFontMetricsF>

namespace greenline {
namespace {

constexpr double kLineSpacing = 1.38;
// However long a name in the data, a box must fit on a page.
constexpr int kMostLines = 40;

}  // namespace

QFont TextStyle::font() const {
  QFont made;
  made.setPixelSize(pixels);
  made.setBold(bold);
  made.setHintingPreference(QFont::PreferNoHinting);
  return made;
}

double TextStyle::widthOf(const QString& text) const {
  return QFontMetricsF(font()).horizontalAdvance(text);
}

TextBox::TextBox(const QString& text, const TextStyle& style, double width, Qt::Alignment alignment)
    : colour_(style.colour) {
  // Wrapping leaves lines about a quarter empty.
  const QString shown =
      QFontMetricsF(style.font()).elidedText(text.simplified(), Qt::ElideRight, 0.75 * kMostLines * width);
  layout_ = std::make_shared<QTextLayout>(shown, style.font());
  QTextOption option(alignment);
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  option.setUseDesignMetrics(true);
  option.setTextDirection(Qt::LeftToRight);
  layout_->setTextOption(option);
  layout_->beginLayout();
  const double pitch = kLineSpacing * style.pixels;
  for (QTextLine line = layout_->createLine(); line.isValid(); line = layout_->createLine()) {
    line.setLineWidth(width);
    line.setPosition({0, height_ + (pitch - line.height()) / 2});
    height_ += pitch;
  }
  layout_->endLayout();
}

void TextBox::paint(QPainter& painter, QPointF topLeft) const {
  painter.setPen(colour_);
  layout_->draw(&painter, topLeft);
}

}  // namespace greenline
