#include "ui/thresholds/assessment/labelled_groups.h"

#include "core/request/names.h"

namespace greenline {

std::vector<GroupFigures> labelledGroups(const Assessment& rule, const Request& request) {
  std::vector<GroupFigures> groups = rule.groups;
  for (GroupFigures& group : groups) group.name = groupLabel(request.pool.group, group.name);
  return groups;
}

std::vector<GroupFigures> labelledIntersections(const Assessment& rule, const Request& request) {
  const std::string cross = " × ";
  std::vector<GroupFigures> groups = rule.intersections;
  for (GroupFigures& group : groups) {
    const std::size_t at = group.name.find(cross);
    if (at == std::string::npos) continue;
    group.name = groupLabel(request.pool.group, group.name.substr(0, at)) + cross +
                 groupLabel(request.checks.secondGroup, group.name.substr(at + cross.size()));
  }
  return groups;
}

std::vector<GroupFigures> labelledFurtherGroups(const Assessment& rule, const Pool& pool) {
  std::vector<GroupFigures> groups;
  for (std::size_t at = 0; at < rule.furtherGroups.size(); ++at) {
    const std::string& column = pool.furtherGroups[at].column;
    const std::string stated = column + " = ";
    for (GroupFigures group : rule.furtherGroups[at]) {
      group.name = column + ": " + group.name.substr(group.name.starts_with(stated) ? stated.size() : 0);
      groups.push_back(std::move(group));
    }
  }
  return groups;
}

}  // namespace greenline
