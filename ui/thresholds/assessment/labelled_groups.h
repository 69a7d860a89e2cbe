#pragma once

#include <vector>

#include "core/analysis/analysis.h"

// These return a rule's groups under the names that charts and tables show, such as "black: Yes" for "Yes".
namespace greenline {

std::vector<GroupFigures> labelledGroups(const Assessment& rule, const Request& request);
std::vector<GroupFigures> labelledIntersections(const Assessment& rule, const Request& request);
// These come from several columns, so each name has its column.
std::vector<GroupFigures> labelledFurtherGroups(const Assessment& rule, const Pool& pool);

}  // namespace greenline
