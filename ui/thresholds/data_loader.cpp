#include "ui/thresholds/data_loader.h"

#include "core/base/text.h"
#include "core/rule/derive.h"
#include "core/table/prepare/stacking.h"
#include "core/table/prepare/steps.h"

namespace greenline {

DataLoader::DataLoader(Document& document, QObject* parent) : QObject(parent), document_(document) {
  connect(&document, &Document::replaced, this, [this] {
    source_.reset();
    lastRead_.reset();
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
  const DataSource second = work.validation.empty() ? work.validation : withStepsOf(work.data, work.validation);
  if (second != secondSource_) followSecond(second);
  if (work.data != source_) followTable(work.data);
}

void DataLoader::adopt(const ThresholdWork& work, std::shared_ptr<const Preview> preview) {
  lastRead_ = std::move(preview);
  source_.reset();  // The same path may hold new rows.
  document_.edit(tr("Import Data"), [&](Project& project) {
    // A report's title and notes are about its data.
    if (project.thresholds.data.path != work.data.path) project.report = {.author = project.report.author};
    project.thresholds = work;
  });
  for (const std::string& path : pathsOf(work.data)) document_.noteReading(path);
  follow();
}

void DataLoader::followTable(const DataSource& source) {
  source_ = source;
  loaded_.reset();
  error_.clear();
  // Another file's cells would only double the memory in use.
  if (lastRead_ && lastRead_->source.path != source.path) lastRead_.reset();
  if (source.empty()) {
    tableJob_.cancel();
  } else {
    tableJob_.start(
        [source, earlier = lastRead_](const Monitor& monitor) {
          if (earlier && earlier->source == source) return earlier;
          return std::make_shared<const Preview>(loadPreview(source, earlier.get(), monitor));
        },
        [this](std::shared_ptr<const Preview> preview) {
          loaded_ = lastRead_ = std::move(preview);
          document_.noteHashes(hashesOfFiles(*table()));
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
    secondJob_.start([source](const Monitor& monitor) { return loadRepeating(source, Hashing::Take, monitor); },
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
