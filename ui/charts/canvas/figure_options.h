#pragma once

#include <QSize>
#include <QStringList>
#include <optional>

namespace greenline {

enum class FigureTheme { Light, Dark };

// Says how a chart is exported. Whatever is unset is left to the chart.
struct FigureOptions {
  QSize pixels{};  // SVG and PDF take only their shape from this. By default it is twice the chart's figureSize().
  double magnification = 1;  // A figure that will be shown small needs larger text and marks.
  FigureTheme theme = FigureTheme::Light;
  std::optional<QString> title{};
  std::optional<QString> caption{};
  std::optional<QStringList> labels{};  // Only the points of these names are labelled.
};

// Describes a point that an export can label.
struct PointLabel {
  QString name;
  QString detail;
  bool byDefault = false;
};

}  // namespace greenline
