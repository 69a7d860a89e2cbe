#pragma once

#include "core/distribution/columns.h"
#include "ui/thresholds/data_loader.h"

namespace greenline {

// The values of one column, counted in the background.
class CategorySource : public QObject {
  Q_OBJECT

 public:
  static constexpr std::size_t kMostListed = 300;

  CategorySource(DataLoader& loader, QObject* parent);

  void setColumn(const std::string& column);
  // Empty until they are counted.
  const std::vector<CategoryCount>& counts() const { return counts_; }

 signals:
  void changed();

 private:
  void count();

  DataLoader& loader_;
  std::string column_;
  std::vector<CategoryCount> counts_;
  Job job_;
};

}  // namespace greenline
