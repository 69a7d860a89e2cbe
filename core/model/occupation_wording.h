#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/ranking.h"

// These words set one occupation beside the current one: its pay, its preparation, its skills.
namespace greenline {

// Gives text such as "15-1242, 15-1243", cut short if there are many.
std::string codesText(const std::vector<std::string>& codes);
// Returns its median pay less that of the current occupation, if both have one.
std::optional<double> payDifference(const Substitutes& answer, const Candidate& candidate);
// Gives text such as "$103,790", "about $64,200" or "off the scale".
std::string payText(const Pay& pay);
// Gives text such as "−$29,290". It is empty unless both occupations have a median.
std::string payDifferenceText(const Substitutes& answer, const Candidate& candidate);
// Gives "same", "less" or "more". It is empty unless both occupations have a job zone.
std::string preparationText(const Substitutes& answer, const Candidate& candidate);
// Says in short sentences whatever is known of the pay, the preparation, the relatedness, the skills and the knowledge.
std::vector<std::string> differenceSentences(const Substitutes& answer, const Candidate& candidate);

}  // namespace greenline
