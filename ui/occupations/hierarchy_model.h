#pragma once

#include <QAbstractItemModel>
#include <memory>
#include <vector>

#include "core/occupations/substitutes.h"

namespace greenline {

// Serves every entry of the hierarchy, with its figures for one answer.
class HierarchyModel : public QAbstractItemModel {
  Q_OBJECT

 public:
  enum Column { Title, Code, Workers, Share, Pay, Steps, Notes, ColumnCount };
  enum Role {
    ShareRole = Qt::UserRole,  // This gives the share as a fraction, if there is one.
    PassesRole,  // An entry passes if it holds the current occupation or an alternative, or lies on the path.
    OnPathRole,
    OccupationRole,  // This names the entry's occupation, if it has just one.
  };

  using QAbstractItemModel::QAbstractItemModel;

  // Marks the path to `substitute`. With the same data as before, views keep what is expanded.
  void setAnswer(std::shared_ptr<const OccupationData> data, const Substitutes& answer, const std::string& substitute);
  // The path leads from the current occupation to the substitute.
  const std::vector<int>& path() const { return path_; }
  QModelIndex indexOf(int entry, int column = Title) const;

  QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
  QModelIndex parent(const QModelIndex& child) const override;
  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
  QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

 private:
  QString textOf(int entry, int column) const;
  QString explanationOf(int entry) const;
  bool isOnPath(int entry) const;

  std::shared_ptr<const OccupationData> data_;
  std::vector<int> rowOfEntry_;
  std::vector<EntryFigures> figures_;
  std::vector<int> path_;
  QString focus_;
};

}  // namespace greenline
