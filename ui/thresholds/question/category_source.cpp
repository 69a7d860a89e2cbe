#include "ui/thresholds/question/category_source.h"

namespace greenline {

CategorySource::CategorySource(DataLoader& loader, QObject* parent) : QObject(parent), loader_(loader) {
  connect(&loader, &DataLoader::tableChanged, this, &CategorySource::count);
}

void CategorySource::setColumn(const std::string& column) {
  if (std::exchange(column_, column) != column) count();
}

void CategorySource::count() {
  counts_.clear();
  job_.cancel();
  if (loader_.table() && !column_.empty()) {
    // A column that the table lacks lists nothing: building the pool says why.
    job_.start([table = *loader_.table(),
                column = column_](const Monitor& /*monitor*/) { return countCategories(table, column, kMostListed); },
               [this](std::vector<CategoryCount> counts) {
                 counts_ = std::move(counts);
                 emit changed();
               });
  }
  emit changed();
}

}  // namespace greenline
