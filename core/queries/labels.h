#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/queries/request.h"

namespace greenline {

// Returns the form in which labels are compared. A row is labelled "woman" where a column is headed "women".
std::string labelKey(std::string_view label);

// Says what becomes of each label of a file.
struct MergedLabels {
  std::vector<std::string> names;
  std::vector<std::optional<int>> placeOfLabel;  // This is unset for a label that is left out.
};

// Throws UsageError for two changes that disagree.
MergedLabels mergeLabels(std::span<const std::string> labels, std::span<const LabelChange> changes);

// Says what was changed, for the credits.
std::string labelChangesSentence(std::span<const LabelChange> changes);

// Proposes to leave out labels such as "no person" and "unclear", and to count "female" and "male" with "women" and
// "men".
std::vector<LabelChange> proposeLabelChanges(std::span<const std::string> labels);

}  // namespace greenline
