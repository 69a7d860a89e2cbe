#include "ui/thresholds/data_loader.h"

#include "core/base/text.h"
#include "core/rule/derive.h"

namespace greenline {

DataLoader::DataLoader(Document& document, QObject* parent) : QObject(parent), document_(document) {
  connect(&document, &Document::replaced, this, [this] {
    source_.reset();
    followSecond({});
  });
}

const std::vector<ColumnSummary>& DataLoader::columns() const {
  static const std::vector<ColumnSummary> none;
  return loaded_ ? loaded_->columns : none;
}

std::vector<CategoryCount> DataLoader::categoriesOf(const std::string& column) const {
  for (const ColumnSummary& summary : columns()) {
    if (sameName(summary.name, column)) return summary.categories;
  }
  return {};
}

void DataLoader::follow() {
  const ThresholdWork& work = document_.project().thresholds;
  const DataSource second = work.validation.empty() ? work.validation : withDerivedOf(work.data, work.validation);
  if (second != secondSource_) followSecond(second);
  if (work.data != source_) followTable(work.data);
}

void DataLoader::adopt(const ThresholdWork& work, const Table& table) {
  opened_ = table;
  source_.reset();  // The same path may hold new rows.
  document_.edit(tr("Import Data"), [&](Project& project) { project.thresholds = work; });
  document_.noteReading(work.data.path);
  follow();
}

void DataLoader::followTable(const DataSource& source) {
  source_ = source;
  loaded_.reset();
  error_.clear();
  if (source.empty()) {
    tableJob_.cancel();
  } else {
    tableJob_.start(
        [source, opened = std::exchange(opened_, std::nullopt)](const Monitor& monitor) {
          const Table table = opened ? *opened : loadDerived(source, Hashing::Take, monitor);
          return Loaded{table, summarise(table, monitor)};
        },
        [this](Loaded loaded) {
          loaded_ = std::move(loaded);
          document_.noteHashes({{table()->path(), table()->hash()}});
          emit tableChanged();
        },
        [this](const std::exception_ptr& error) {
          error_ = messageOf(error);
          emit tableChanged();
        });
  }
  emit tableChanged();
}

void DataLoader::followSecond(const DataSource& source) {
  secondSource_ = source;
  second_.reset();
  secondError_.clear();
  if (source.empty()) {
    secondJob_.cancel();
  } else {
    secondJob_.start([source](const Monitor& monitor) { return loadDerived(source, Hashing::Take, monitor); },
                     [this](Table table) {
                       second_ = std::move(table);
                       document_.noteHashes({{second_->path(), second_->hash()}});
                       emit secondChanged();
                     },
                     [this](const std::exception_ptr& error) {
                       secondError_ = messageOf(error);
                       emit secondChanged();
                     });
  }
  emit secondChanged();
}

}  // namespace greenline
