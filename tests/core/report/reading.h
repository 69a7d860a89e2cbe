#pragma once

#include <algorithm>
#include <stdexcept>

#include "core/report/report.h"

// A report as its reader has it.
namespace greenline {

template <typename Item>
std::vector<Item> itemsOf(const Report& report) {
  std::vector<Item> found;
  for (const ReportItem& item : report.items) {
    if (const Item* each = std::get_if<Item>(&item)) found.push_back(*each);
  }
  return found;
}

inline ReportTable tableCalled(const Report& report, const std::string& title) {
  for (const ReportTable& table : itemsOf<ReportTable>(report)) {
    if (table.title == title) return table;
  }
  throw std::out_of_range("no table " + title);
}

// Headings, paragraphs, and each row of a table with bars between its cells.
inline std::string wordsOf(const Report& report) {
  std::string text;
  for (const ReportHeading& heading : itemsOf<ReportHeading>(report)) text += heading.text + '\n';
  for (const ReportParagraph& paragraph : itemsOf<ReportParagraph>(report)) text += paragraph.text + '\n';
  for (const ReportTable& table : itemsOf<ReportTable>(report)) {
    for (const auto& row : table.rows) {
      for (const std::string& cell : row) text += cell + '|';
      text += '\n';
    }
    text += table.note + '\n';
  }
  return text;
}

inline Report reportOn(const Project& project, ReportCopy copy = ReportCopy::ForSharing) {
  const std::vector<Workspace> parts = workspacesUsed(project);
  return composeReport(project, answerProject(project, parts), {"Plan", "today", parts, copy});
}

}  // namespace greenline
