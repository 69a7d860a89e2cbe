#include "ui/charts/plots/group_heatmap.h"

#include <cmath>

#include "ui/common/text.h"

namespace greenline {

GroupHeatmap::GroupHeatmap(const Heatmap& map, std::size_t layer, QWidget* parent)
    : HeatmapChart(map.x, map.y, parent), layer_(map.layers.at(layer)), ceiling_(colourCeilingOf(map)) {
  setAccessibleName(tr("Heatmap of %1").arg(toQt(layer_.name)));
}

QString GroupHeatmap::title() const {
  return tr("%1 by %2 and %3").arg(toQt(layer_.name), toQt(xAxis().name), toQt(yAxis().name));
}

ChartTable GroupHeatmap::figures() const {
  ChartTable table{
      {tr("Group"), toQt(xAxis().name), toQt(yAxis().name), proportions() ? tr("% of group") : tr("People")}};
  const int width = xAxis().bins();
  for (int cell = 0; cell < std::ssize(layer_.cells); ++cell) {
    if (layer_.cells[cell] == 0) continue;
    table.rows.push_back({toQt(layer_.name), binName(xAxis(), cell % width), binName(yAxis(), cell / width),
                          amountText(layer_.cells[cell], layer_.total)});
  }
  return table;
}

HeatmapChart::Field GroupHeatmap::field() const {
  Field field{.caption = (proportions() ? tr("%1 (% of group)") : tr("%1 (people)")).arg(toQt(layer_.name)),
              .format = proportions() ? TickFormat::Percent : TickFormat::WholeNumber};
  for (int edge = 0; edge <= xAxis().bins(); ++edge) field.xEdges.push_back(xAxis().edges.at(edge));
  for (int edge = 0; edge <= yAxis().bins(); ++edge) field.yEdges.push_back(yAxis().edges.at(edge));
  const double unit = proportions() ? layer_.total : 1;
  for (const double cell : layer_.cells) field.values.push_back(cell > 0 ? cell / unit : NAN);
  field.colours.high = proportions() ? ceiling_.partOfGroup : ceiling_.people;
  field.openEnded = true;
  return field;
}

QString GroupHeatmap::toolTipAt(QPointF position) const {
  const std::optional<QPointF> scores = scoresAt(position);
  if (!scores) return {};
  const int column = xAxis().binNear(scores->x());
  const int row = yAxis().binNear(scores->y());
  return tr("%1: %2\n%3: %4\n%5: %6")
      .arg(toQt(xAxis().name), binName(xAxis(), column), toQt(yAxis().name), binName(yAxis(), row), toQt(layer_.name),
           peopleText(layer_.cells[row * xAxis().bins() + column], layer_.total));
}

}  // namespace greenline
