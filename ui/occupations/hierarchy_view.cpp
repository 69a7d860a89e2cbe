#include "ui/occupations/hierarchy_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <algorithm>

#include "ui/charts/canvas/chart_style.h"
#include "ui/common/text.h"

namespace greenline {

// Draws the share as a bar, and rows on the path in bold on a tint.
class HierarchyDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void setTarget(double target) { target_ = target; }

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 4);
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    const ChartStyle style = ChartStyle::forScreen(option.palette, option.font);
    QStyleOptionViewItem cell = option;
    if (index.data(HierarchyModel::OnPathRole).toBool()) {
      painter->fillRect(option.rect, translucent(style.alternative, 0.16));
      cell.font.setBold(index.column() == HierarchyModel::Title);
    }
    QStyledItemDelegate::paint(painter, cell, index);

    const QVariant share = index.data(HierarchyModel::ShareRole);
    if (index.column() != HierarchyModel::Share || !share.isValid()) return;
    const int textWidth = option.fontMetrics.horizontalAdvance(kGap + QString("100.0%")) + 2;
    const QRectF track(option.rect.x() + textWidth, option.rect.center().y() - 3, option.rect.width() - textWidth - 4,
                       8);
    if (track.width() <= 0) return;
    painter->fillRect(track, style.grid);
    painter->fillRect(QRectF(track.topLeft(), QSizeF(track.width() * share.toDouble(), track.height())), style.focus);
    painter->fillRect(QRectF(track.x() + track.width() * target_, track.y() - 2, 1, track.height() + 4), style.ink);
  }

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    if (index.column() == HierarchyModel::Share) option->text.prepend(kGap);
  }

 private:
  // Keeps the share apart from the workers, which end where it begins.
  static constexpr const char* kGap = "   ";

  double target_ = 0;
};

HierarchyView::HierarchyView(QWidget* parent)
    : QWidget(parent),
      model_(new HierarchyModel(this)),
      shown_(new QSortFilterProxyModel(this)),
      delegate_(new HierarchyDelegate(this)),
      tree_(new QTreeView),
      filter_(new QCheckBox(tr("Only the alternatives"))),
      pathText_(smallPrint()) {
  shown_->setSourceModel(model_);
  shown_->setFilterRole(HierarchyModel::PassesRole);
  tree_->setModel(shown_);
  tree_->setItemDelegate(delegate_);
  tree_->setAccessibleName(tr("Hierarchy of occupations"));
  tree_->setUniformRowHeights(true);
  tree_->setIndentation(13);

  QHeaderView* header = tree_->header();
  header->setStretchLastSection(false);
  header->setSectionResizeMode(HierarchyModel::Title, QHeaderView::Stretch);

  filter_->setToolTip(tr("Hide the rest of the hierarchy. Moving a slider under Limits turns this on."));
  connect(filter_, &QCheckBox::toggled, this, [this](bool filtered) {
    const QScopedValueRollback quiet(updating_, true);
    shown_->setFilterFixedString(filtered ? "true" : "");
    tree_->collapseAll();
    revealPath();
  });
  connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
    if (updating_ || rows.isEmpty()) return;
    const QVariant name = rows.front().topLeft().data(HierarchyModel::OccupationRole);
    const QScopedValueRollback stayPut(choosing_, true);
    if (name.isValid()) emit substituteChosen(name.toString());
  });
  connect(tree_, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
    if (shown_->hasChildren(index.siblingAtColumn(0))) return;
    const QVariant name = index.data(HierarchyModel::OccupationRole);
    if (name.isValid()) emit madeCurrent(name.toString());
  });

  filter_->setChecked(true);

  auto* footer = new QHBoxLayout;
  footer->addWidget(pathText_, 1);
  footer->addWidget(filter_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(tree_, 1);
  layout->addLayout(footer);
}

void HierarchyView::setAnswer(std::shared_ptr<const OccupationData> loaded, const Substitutes& answer,
                              const std::string& substitute) {
  const QScopedValueRollback quiet(updating_, true);
  const Hierarchy& hierarchy = loaded->hierarchy;
  const std::vector<int> oldPath = model_->path();
  delegate_->setTarget(answer.goal.target());
  model_->setAnswer(std::move(loaded), answer, substitute);
  pathText_->setText(describePath(hierarchy));
  hasPay_ = answer.hasPay;
  fitColumns();
  // Nothing moves under the mouse of someone who is browsing the tree.
  if (choosing_) return;
  tree_->clearSelection();
  if (model_->path() != oldPath) tree_->collapseAll();
  revealPath();
}

QString HierarchyView::describePath(const Hierarchy& hierarchy) const {
  const std::vector<int>& path = model_->path();
  QString howTo = tr("Double-click an occupation to start from it.");
  if (path.size() < 2) return howTo;
  const auto up = std::ranges::adjacent_find(path, [&](int from, int to) { return hierarchy[from].parent != to; });
  const QString top = *up == Hierarchy::kRoot ? tr("the top") : toQt(hierarchy[*up].title);
  return tr("Marked path: %1 up to %2, then %3 down. %4")
      .arg(QString::number(up - path.begin()), top, QString::number(path.end() - up - 1), howTo);
}

// The titles matter most, so the lesser columns give way to them. A row's tooltip has those figures too.
void HierarchyView::fitColumns() {
  using enum HierarchyModel::Column;
  constexpr int kLettersOfTitle = 44;
  int room = width() - kLettersOfTitle * fontMetrics().averageCharWidth();
  for (const auto& [column, widest] : {std::pair(Share, "Share Hispanic"),
                                       {Steps, "Steps"},
                                       {Notes, "current, shared"},
                                       {Pay, "$000,000"},
                                       {Workers, "00,000,000"},
                                       {Code, "00-0000"}}) {
    const int needed = fontMetrics().horizontalAdvance(widest) + 12;
    const bool shown =
        column == Share || column == Steps || column == Notes || (needed <= room && (column != Pay || hasPay_));
    tree_->setColumnHidden(column, !shown);
    tree_->setColumnWidth(column, needed);
    if (shown) room -= needed;
  }
}

void HierarchyView::revealPath() {
  if (filter_->isChecked()) tree_->expandAll();
  for (const int entry : model_->path()) {
    for (QModelIndex above = model_->indexOf(entry).parent(); above.isValid(); above = above.parent()) {
      tree_->expand(shown_->mapFromSource(above));
    }
  }
  scrollToPath();
}

void HierarchyView::scrollToPath() {
  const std::vector<int>& path = model_->path();
  if (path.empty()) return;
  const auto scrollTo = [this](int entry, QTreeView::ScrollHint hint) {
    tree_->scrollTo(shown_->mapFromSource(model_->indexOf(entry)), hint);
  };
  // This shows as much of the path as fits, and the substitute in any case.
  scrollTo(path.back(), QTreeView::PositionAtCenter);
  for (const int entry : path) scrollTo(entry, QTreeView::EnsureVisible);
  scrollTo(path.front(), QTreeView::EnsureVisible);
  scrollTo(path.back(), QTreeView::EnsureVisible);
}

void HierarchyView::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  scrollToPath();
}

void HierarchyView::resizeEvent(QResizeEvent* event) {
  QWidget::resizeEvent(event);
  fitColumns();
}

}  // namespace greenline
