#pragma once

#include <QPalette>

namespace greenline {

enum class Theme { System, Light, Dark };

// Sets the application's palette. Widgets that paint themselves follow it on QEvent::PaletteChange.
void applyTheme(Theme theme);
// Applies the theme and remembers the choice.
void chooseTheme(Theme theme);
Theme chosenTheme();

QPalette lightPalette();
QPalette darkPalette();
bool isDark(const QPalette& palette);

}  // namespace greenline
