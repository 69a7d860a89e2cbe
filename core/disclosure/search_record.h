#pragma once

#include <string>
#include <vector>

#include "core/analysis/analysis.h"

namespace greenline {

// Says what a search covered and what it left aside. It counts nobody, so nothing of it is withheld.
struct SearchRecord {
  std::vector<RuleForm> finishedForms;
  std::vector<RuleForm> stoppedForms;
  std::vector<RuleForm> omittedForms;
  std::vector<std::string> omittedColumns;  // This leaves out the groups, the weights and the outcome.
  bool finished = false;

  enum class Result { NoneQualifies, CurrentIsBest, FoundBetter };
  Result result = Result::NoneQualifies;
  std::string bestLabel;  // The search's own answer is listed under this, which is empty if it has none.
};

// Fills in all but the label.
SearchRecord searchRecordOf(const Analysis& analysis);

}  // namespace greenline
