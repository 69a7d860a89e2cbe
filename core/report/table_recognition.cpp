#include "core/report/table_recognition.h"

#include <algorithm>
#include <fstream>
#include <regex>
#include <string_view>

#include "core/base/files.h"
#include "core/report/report.h"

namespace greenline {
namespace {

struct TableKind {
  const char* name;  // This pattern matches the file's name between its number and its ending.
  std::string_view opening;
  std::string_view mentions;
};

// Every table that a release has written stays in this list, or its old copies would outlive a later report.
constexpr TableKind kTableKinds[] = {
    {"side-by-side", ",Current", "\nRule,"},
    {"the-question", "Current rule,", "\nFocus group,"},
    {"the-data", "File,", "\nSHA-256,"},
    {"groups(-by(-[a-z0-9]+)*)?", "Rule,Group,Applicants,Selected,Rate,Impact ratio,Z,p,Remark\r\n", "\nCurrent,"},
    {"routes", "Rule,Route,By this route alone,Share\r\n", "\n"},
    {"uncertainty", "Rule,Share,Allowing for the search,If fixed in advance\r\n", "\nCurrent,"},
    {"alternatives-considered", ",Rule,Selected,", ",Dropped,Added,Similarity"},
    {"columns-and-groups", "Score or context test,Group,Gap in points,Remark\r\n", "\n"},
    {"further-groups", "Rule,Group,Applicants,Selected,Rate,Impact ratio,Z,p,Remark\r\n", "\nCurrent,"},
    {"shortfalls", "Rule,Group,Shortfall,Impact ratio,Its interval,Mid-P", "\n"},
    {"parts-of-the-rule", "Rule,Part,Ratio,Ratio alone,Ratio without it\r\n", "\n"},
    {"score-differences", "Score,Group,Against,Difference\r\n", "\n"},
    {"outcome", "People,Mean now", "\nSelected,"},
    {"uncertainty-of-the-ratio", "Rule,Lowest impact ratio,Allowing for the search,If fixed in advance\r\n",
     "\nCurrent,"},
    {"at-a-glance", ",Current", "\nRule,"},
    {"gains-and-losses", "Group,Applicants,Selected now", "\n"},
    {"what-was-searched", "Conclusion,", "\nSearch finished,"},
    {"substitute-occupations", "Occupation,Standing,", ",Steps,Workers,Diversity,Similarity,Caution\r\n"},
    {"occupation-data", "", "Hierarchy: "},
    {"substitute-queries", "Query,Standing,", ",Position,Results,Diversity,Similarity,Caution\r\n"},
    {"query-data", "", "Related searches: "},
};

const TableKind* kindNamedLike(const std::string& path) {
  const std::string name = textOf(pathOf(path).filename());
  if (!name.ends_with(".csv") || name[0] < '0' || name[0] > '2') return nullptr;
  const auto* found = std::ranges::find_if(kTableKinds, [&](const TableKind& kind) {
    return std::regex_match(name, std::regex(std::string("[0-2][0-9]-") + kind.name + "\\.csv"));
  });
  return found == std::end(kTableKinds) ? nullptr : found;
}

}  // namespace

bool isNamedLikeReportTable(const std::string& path) {
  return kindNamedLike(path) != nullptr;
}

bool isReportTable(const std::string& path) {
  constexpr std::streamsize kBytesRead = 1 << 16;
  const TableKind* kind = kindNamedLike(path);
  if (std::error_code ignored; kind == nullptr || !std::filesystem::is_regular_file(pathOf(path), ignored))
    return false;
  std::string head(kBytesRead, '\0');
  head.resize(std::ifstream(pathOf(path), std::ios::binary).read(head.data(), kBytesRead).gcount());
  const auto opensWith = [&](const std::string& marking) {
    return head.starts_with("\xEF\xBB\xBF" + marking + std::string(kind->opening));
  };
  return (opensWith("") || opensWith(std::string(kInternalMarking) + "\r\n")) &&
         head.find(kind->mentions) != std::string::npos;
}

}  // namespace greenline
