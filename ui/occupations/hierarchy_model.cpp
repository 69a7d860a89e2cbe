#include "ui/occupations/hierarchy_model.h"

#include <algorithm>

#include "core/base/format.h"
#include "core/model/occupation_wording.h"
#include "core/model/substitute_wording.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

int entryOf(const QModelIndex& index) {
  return index.isValid() ? static_cast<int>(index.internalId()) : Hierarchy::kRoot;
}

int alignmentOf(int column) {
  if (column == HierarchyModel::Steps) return Qt::AlignCenter;
  const bool number = column == HierarchyModel::Workers || column == HierarchyModel::Pay;
  return (Qt::AlignVCenter | (number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

}  // namespace

void HierarchyModel::setAnswer(std::shared_ptr<const OccupationData> data, const Substitutes& answer,
                               const std::string& substitute) {
  const bool newData = data != data_;
  if (newData) beginResetModel();
  data_ = std::move(data);
  figures_ = figuresOfEntries(*data_, answer);
  path_ = pathToSubstitute(*data_, answer, substitute);
  focus_ = toQt(answer.focus);
  // Whatever the filter, the path stays in sight, and so must the groups above it.
  for (int entry : path_) {
    for (; !figures_[entry].passes; entry = data_->hierarchy[entry].parent) figures_[entry].passes = true;
  }

  const Hierarchy& hierarchy = data_->hierarchy;
  rowOfEntry_.resize(hierarchy.size());
  for (int entry = 0; entry < hierarchy.size(); ++entry) {
    const std::vector<int>& children = hierarchy[entry].children;
    if (newData) {
      for (int row = 0; row < std::ssize(children); ++row) rowOfEntry_[children[row]] = row;
    } else if (!children.empty()) {
      emit dataChanged(indexOf(children.front()), indexOf(children.back(), ColumnCount - 1));
    }
  }
  if (newData) endResetModel();
  emit headerDataChanged(Qt::Horizontal, Share, Share);
}

QModelIndex HierarchyModel::indexOf(int entry, int column) const {
  return entry == Hierarchy::kRoot ? QModelIndex() : createIndex(rowOfEntry_[entry], column, entry);
}

QModelIndex HierarchyModel::index(int row, int column, const QModelIndex& parent) const {
  if (!hasIndex(row, column, parent)) return {};
  return indexOf(data_->hierarchy[entryOf(parent)].children[row], column);
}

QModelIndex HierarchyModel::parent(const QModelIndex& child) const {
  return child.isValid() ? indexOf(data_->hierarchy[entryOf(child)].parent) : QModelIndex();
}

int HierarchyModel::rowCount(const QModelIndex& parent) const {
  return !data_ || parent.column() > 0 ? 0 : static_cast<int>(data_->hierarchy[entryOf(parent)].children.size());
}

bool HierarchyModel::isOnPath(int entry) const {
  return std::ranges::count(path_, entry) > 0;
}

QVariant HierarchyModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const int entry = entryOf(index);
  const std::vector<int>& occupations = data_->workforce.under(entry);
  switch (role) {
    case Qt::DisplayRole:
      return textOf(entry, index.column());
    case Qt::ToolTipRole:
      return plainToolTip(explanationOf(entry));
    case Qt::TextAlignmentRole:
      return alignmentOf(index.column());
    case Qt::AccessibleDescriptionRole:
      return isOnPath(entry) ? tr("On the path to the alternative") : QString();
    case ShareRole:
      return figures_[entry].share ? QVariant(*figures_[entry].share) : QVariant();
    case PassesRole:
      return figures_[entry].passes;
    case OnPathRole:
      return isOnPath(entry);
    case OccupationRole:
      return occupations.size() == 1 ? toQt(data_->workforce.occupations()[occupations.front()].name) : QVariant();
    default:
      return {};
  }
}

QString HierarchyModel::textOf(int entry, int column) const {
  const EntryFigures& figures = figures_[entry];
  switch (column) {
    case Title:
      return toQt(data_->hierarchy[entry].title);
    case Code:
      return toQt(data_->hierarchy[entry].code);
    case Workers:
      return figures.workers ? toQt(formatCount(*figures.workers)) : "–";
    case Share:
      return figures.share ? toQt(formatPercent(*figures.share)) : figures.hasRow ? tr("withheld") : tr("no figure");
    case Pay:
      return figures.pay && figures.pay->median ? toQt(payText({figures.pay->median})) : "–";
    case Steps:
      return QString::number(figures.distance);
    default:
      QStringList notes;
      if (figures.distance == 0 && data_->hierarchy.isLeaf(entry)) notes.append(tr("current"));
      if (figures.distant && data_->hierarchy.isLeaf(entry)) notes.append(tr("distant"));
      if (figures.noisy) notes.append(tr("noisy"));
      if (figures.catchAll) notes.append(tr("catch-all"));
      if (figures.shared) notes.append(tr("shared"));
      return notes.join(", ");
  }
}

QString HierarchyModel::explanationOf(int entry) const {
  const EntryFigures& figures = figures_[entry];
  QStringList lines{tr("%1 (%2)").arg(textOf(entry, Title), textOf(entry, Code))};
  if (figures.workers) lines.append(tr("%1 workers.").arg(textOf(entry, Workers)));
  if (figures.pay) lines.append(tr("Median pay: %1.").arg(toQt(payText(*figures.pay))));
  if (figures.distant) lines.append(toQt(kDistant));
  if (figures.margin) lines.append(tr("Margin of error: ± %1 points.").arg(100 * *figures.margin, 0, 'f', 1));
  if (!figures.share) {
    lines.append(figures.hasRow ? tr("The source withholds the share, usually because there are too few workers.")
                                : tr("The workforce table has no row for this."));
  } else if (data_->workforce.under(entry).size() > 1) {
    lines.append(tr("The share is weighted by employment, over the occupations that have one."));
  }
  if (figures.shared) {
    lines.append(tr("Shared: the figures are those of “%1”, which covers other entries too.")
                     .arg(data(indexOf(entry), OccupationRole).toString()));
  }
  if (figures.noisy) lines.append(toQt(kNoisyWorkforce));
  if (figures.catchAll) lines.append(toQt(kCatchAll));
  return lines.join('\n');
}

QVariant HierarchyModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal) return {};
  if (role == Qt::TextAlignmentRole) return alignmentOf(section == Share ? Steps : section);
  if (role == Qt::DisplayRole) {
    return QStringList{tr("Occupation"), tr("Code"),  tr("Workers"), tr("Share %1").arg(focus_),
                       tr("Pay"),        tr("Steps"), tr("Notes")}
        .value(section);
  }
  if (role != Qt::ToolTipRole) return {};
  if (section == Share) return tr("The focus group's share of the workers. The tick marks the target.");
  if (section == Pay) return tr("The median pay for a year.");
  if (section == Steps) return tr("The length of the path from the current occupation to the nearest job here.");
  return section == Notes ? tr("Point at a row to see what its notes mean.") : QVariant();
}

}  // namespace greenline
