#include "ui/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QTableView>
#include <QToolTip>

namespace greenline {
namespace {

constexpr auto kThemeKey = "theme";

struct ThemeColours {
  QColor window, base, alternateBase, button, text, quietText, disabledText, accent, onAccent;
};

QPalette paletteOf(const ThemeColours& colours) {
  QPalette palette(colours.button, colours.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, colours.text);
    palette.setColor(QPalette::Disabled, role, colours.disabledText);
  }
  palette.setColor(QPalette::Base, colours.base);
  palette.setColor(QPalette::Disabled, QPalette::Base, colours.window);
  palette.setColor(QPalette::ToolTipBase, colours.base);
  palette.setColor(QPalette::AlternateBase, colours.alternateBase);
  palette.setColor(QPalette::PlaceholderText, colours.quietText);
  palette.setColor(QPalette::Highlight, colours.accent);
  palette.setColor(QPalette::HighlightedText, colours.onAccent);
  palette.setColor(QPalette::Link, colours.accent);
  return palette;
}

// Fusion outlines in a shade darker than the window, which on a dark palette leaves fields, menus and empty
// check boxes unseen.
class OutlinedFusion : public QProxyStyle {
 public:
  OutlinedFusion() : QProxyStyle("Fusion") {}

  // Cell margins are widened, or a table's right-aligned numbers would run into the text beside them.
  int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
    // Eight views must fit side by side at 1280 pixels.
    if (metric == PM_TabBarTabHSpace) return QProxyStyle::pixelMetric(metric, option, widget) * 2 / 3;
    const bool cellMargin = metric == PM_FocusFrameHMargin && qobject_cast<const QTableView*>(widget);
    return QProxyStyle::pixelMetric(metric, option, widget) + (cellMargin || metric == PM_HeaderMargin ? 2 : 0);
  }

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_FrameLineEdit || element == PE_Frame || element == PE_FrameMenu || element == PE_PanelMenu)
      outlineField(*option, *painter);
    const bool round = element == PE_IndicatorRadioButton;
    const bool square = element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck;
    if (!(round || square) || !isDark(option->palette) || !option->state.testFlag(State_Enabled)) return;
    const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const double radius = round ? box.height() / 2 : 0;
    const bool focused = option->state.testFlag(State_HasFocus) && option->state.testFlag(State_KeyboardFocusChange);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option->palette.color(focused ? QPalette::Highlight : QPalette::PlaceholderText));
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(box, radius, radius);
    painter->restore();
  }

  void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                          const QWidget* widget) const override {
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    if ((spin && spin->frame) || (combo && combo->frame && combo->editable)) outlineField(*option, *painter);
  }

 private:
  // Fusion's own outline of a field that has the focus is bright enough.
  static void outlineField(const QStyleOption& option, QPainter& painter) {
    if (!isDark(option.palette) || option.state.testFlag(State_HasFocus)) return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(option.palette.color(QPalette::Disabled, QPalette::Text));
    painter.setOpacity(option.state.testFlag(State_Enabled) ? 1 : 0.4);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.restore();
  }
};

}  // namespace

QPalette lightPalette() {
  return paletteOf({0xf3f4f3, 0xffffff, 0xf5f7f6, 0xf3f4f3, 0x1b1f1d, 0x5a625e, 0x969c99, 0x14705a, 0xffffff});
}

QPalette darkPalette() {
  return paletteOf({0x2b2f2e, 0x1e2120, 0x262a29, 0x313534, 0xe8ebea, 0xa9b1ad, 0x787f7c, 0x52c2a2, 0x10201b});
}

bool isDark(const QPalette& palette) {
  return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

void applyTheme(Theme theme) {
  static const bool systemIsDark = isDark(QApplication::palette());
  const bool dark = theme == Theme::System ? systemIsDark : theme == Theme::Dark;
  // The native styles of other systems ignore parts of a palette.
  QApplication::setStyle(new OutlinedFusion);
  QApplication::setPalette(dark ? darkPalette() : lightPalette());
  QToolTip::setPalette(QApplication::palette());
}

void chooseTheme(Theme theme) {
  QSettings().setValue(kThemeKey, static_cast<int>(theme));
  applyTheme(theme);
}

Theme chosenTheme() {
  return static_cast<Theme>(QSettings().value(kThemeKey).toInt());
}

}  // namespace greenline
