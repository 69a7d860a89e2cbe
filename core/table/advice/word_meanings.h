#pragma once

#include <optional>
#include <string_view>

// These functions say what English words in a cell probably stand for. They serve advice, and never change a value.
namespace greenline {

// Recognises a word that stands in place of a score, such as "waived" or "-".
bool looksMissing(std::string_view cell);
// Recognises the name of a group that is no group, such as "Race Not Available" or "Prefer not to say".
bool readsAsUnknown(std::string_view group);
// Gives a letter grade's points on the scale to 4.
std::optional<double> gradePoints(std::string_view cell);
// Gives 1 for such words as "Hired" and 0 for such as "Rejected".
std::optional<double> decisionValue(std::string_view cell);

}  // namespace greenline
