#include "ui/charts/canvas/chart_style.h"

#include <QFontInfo>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <algorithm>
#include <array>

namespace greenline {
namespace {

bool isDarkColour(const QColor& colour) {
  return colour.lightness() < 128;
}

ChartStyle styleOn(const QColor& background, QFont font, int pixels) {
  const auto pick = [dark = isDarkColour(background)](QRgb onLight, QRgb onDark) {
    return QColor(dark ? onDark : onLight);
  };
  font.setPixelSize(pixels);
  font.setBold(false);
  ChartStyle style{.background = background,
                   .ink = pick(0x1c2430, 0xe8ebef),
                   .muted = pick(0x5a6472, 0xb9c0ca),
                   .grid = pick(0xe4e7ec, 0x3f464f),
                   .focus = pick(0x00875f, 0x3ecf9c),
                   .others = pick(0x8d96a5, 0xa0a9b7),
                   .current = pick(0x1c2430, 0xe8ebef),
                   .alternative = pick(0x6a35c2, 0xbd9cff),
                   .warning = pick(0x9a5b00, 0xf2c14e),
                   .secondCurve = pick(0xd08700, 0xf2c14e),
                   .font = font,
                   .boldFont = font,
                   .titleFont = font};
  style.band = translucent(style.focus, isDarkColour(background) ? 0.18 : 0.14);
  style.boldFont.setBold(true);
  style.titleFont.setBold(true);
  style.titleFont.setPixelSize(pixels * 7 / 5);
  return style;
}

}  // namespace

ChartStyle ChartStyle::forScreen(const QPalette& palette, const QFont& font) {
  return styleOn(palette.color(QPalette::Active, QPalette::Base), font, std::max(10, QFontInfo(font).pixelSize() - 1));
}

ChartStyle ChartStyle::forExport(const FigureOptions& options) {
  QFont font = QGuiApplication::font();
  font.setFamily(QFontInfo(font).family());  // SVG viewers do not know Qt's aliases.
  font.setHintingPreference(QFont::PreferNoHinting);
  ChartStyle style = styleOn(options.theme == FigureTheme::Dark ? 0x1e2120 : 0xffffff, font, 14);
  style.chosenLabels = options.labels;
  style.exporting = true;
  return style;
}

double ChartStyle::lineHeight() const {
  return QFontMetricsF(font).height();
}

QColor ChartStyle::ramp(double fraction) const {
  using Ramp = std::array<QRgb, 5>;
  static constexpr Ramp kOnLight{0xeaf4c8, 0xbfe3a0, 0x76c893, 0x2a9d8f, 0x14606b};
  static constexpr Ramp kOnDark{0x2f474e, 0x216168, 0x22837a, 0x62b985, 0xd3eba0};
  const Ramp& stops = isDarkColour(background) ? kOnDark : kOnLight;
  const double place = std::clamp(fraction, 0.0, 1.0) * (stops.size() - 1);
  const auto below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  const auto mix = [&](int (*channel)(QRgb)) {
    return qRound(channel(stops[below]) + (place - below) * (channel(stops[below + 1]) - channel(stops[below])));
  };
  return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QColor translucent(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity));
  return colour;
}

}  // namespace greenline
