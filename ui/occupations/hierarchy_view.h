#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QSortFilterProxyModel>
#include <QTreeView>

#include "ui/occupations/hierarchy_model.h"

namespace greenline {

class HierarchyDelegate;

// Shows the tree of occupations, and marks the path from the current one to the substitute.
class HierarchyView : public QWidget {
  Q_OBJECT

 public:
  explicit HierarchyView(QWidget* parent = nullptr);

  void setAnswer(std::shared_ptr<const OccupationData> loaded, const Substitutes& answer,
                 const std::string& substitute);
  // Hides whatever holds no alternative.
  void setFiltered(bool filtered) { filter_->setChecked(filtered); }

 signals:
  void substituteChosen(const QString& name);
  void madeCurrent(const QString& name);

 protected:
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitColumns();
  void revealPath();
  void scrollToPath();
  QString describePath(const Hierarchy& hierarchy) const;

  HierarchyModel* model_;
  QSortFilterProxyModel* shown_;
  HierarchyDelegate* delegate_;
  QTreeView* tree_;
  QCheckBox* filter_;
  QLabel* pathText_;
  bool hasPay_ = false;
  bool updating_ = false;
  bool choosing_ = false;
};

}  // namespace greenline
