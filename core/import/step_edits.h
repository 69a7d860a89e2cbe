#pragma once

#include <string>
#include <vector>

#include "core/import/preview.h"
#include "core/request/work.h"
#include "core/table/prepare/steps.h"

// These functions change one step of the work's data, and keep its question and rules in step: a focus group that is
// renamed stays the focus. The preview is that of the work as it stands.
namespace greenline {

// Each replaces whatever the column had.
ThresholdWork withRecodes(ThresholdWork work, const Preview& preview, const std::string& column,
                          const std::vector<Recode>& recodes);
ThresholdWork withDisplayNames(ThresholdWork work, const Preview& preview, const std::string& column,
                               const std::vector<Recode>& names);
DataSource withRecodes(DataSource source, const std::string& column, const std::vector<Recode>& recodes);

// Codes for missing that were given for the file hold for all the files from now on. Unless the question has cohorts
// already, the files become them.
ThresholdWork withFileAppended(ThresholdWork work, const Preview& preview, DataSource file);

// `columns` are the shown names of all the columns. Throws UsageError for a name that is blank or taken.
ThresholdWork withColumnShownAs(ThresholdWork work, const std::vector<std::string>& columns, const std::string& column,
                                const std::string& name);

// The preview is null if the data cannot be read. Throws UsageError for a column that another is made from.
ThresholdWork withoutStep(ThresholdWork work, const Preview* preview, const PreparationStep& step);

}  // namespace greenline
