#pragma once

#include <QString>
#include <QWidget>
#include <memory>
#include <optional>

#include "core/import/preview.h"
#include "core/request/work.h"

// The functions here open modal dialogs that read a table. Each returns nothing if the user cancels, and changes no
// open work.
namespace greenline {

struct ImportedWork {
  ThresholdWork work;
  std::shared_ptr<const Preview> preview;
};

// Opens the file at `path`, keeping whatever of `current` fits it. With no path, revises the data and roles of
// `current`.
std::optional<ImportedWork> importThresholdWork(QWidget* parent, const ThresholdWork& current,
                                                const QString& path = {});

// Shows a preview and asks how to read the file, for a table whose columns need no roles.
std::optional<DataSource> importTable(QWidget* parent, const DataSource& source);

}  // namespace greenline
