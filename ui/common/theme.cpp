#include "ui/common/theme.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>

namespace greenline {
namespace {

constexpr auto kThemeKey = "theme";

struct Tones {
  QColor window, base, alternateBase, button, text, quietText, disabledText, accent, onAccent;
};

QPalette paletteOf(const Tones& tones) {
  QPalette palette(tones.button, tones.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, tones.text);
    palette.setColor(QPalette::Disabled, role, tones.disabledText);
  }
  palette.setColor(QPalette::Base, tones.base);
  palette.setColor(QPalette::Disabled, QPalette::Base, tones.window);
  palette.setColor(QPalette::ToolTipBase, tones.base);
  palette.setColor(QPalette::AlternateBase, tones.alternateBase);
  palette.setColor(QPalette::PlaceholderText, tones.quietText);
  palette.setColor(QPalette::Highlight, tones.accent);
  palette.setColor(QPalette::HighlightedText, tones.onAccent);
  palette.setColor(QPalette::Link, tones.accent);
  return palette;
}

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
  QApplication::setStyle("Fusion");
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
