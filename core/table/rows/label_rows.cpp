#include "core/table/rows/label_rows.h"

#include <algorithm>
#include <functional>

#include "core/base/text.h"
#include "core/table/cells/cell_text.h"
#include "core/table/rows/header.h"
#include "core/table/rows/label_words.h"

namespace greenline {
namespace {

constexpr std::size_t kMostLabelRows = 3;

bool hasDigit(std::string_view cell) {
  return cell.find_first_of("0123456789") != std::string_view::npos;
}

class LabelFinder {
 public:
  LabelFinder(const RowBatch& head, std::span<const RowBatch::Row> rows, std::span<const std::string> names,
              std::span<const std::string> missingCodes)
      : head_(head), rows_(rows), names_(names), missingCodes_(missingCodes) {
    while (wordRows_ < std::min(kMostLabelRows, rows.size()) && !anyCell(wordRows_, isValue)) ++wordRows_;
  }

  LabelRows find() const {
    LabelRows labels{0, std::vector<std::string>(names_.size())};
    for (std::size_t& at = labels.count; at < rows_.size() && at < kMostLabelRows; ++at) {
      if (holdsImportIds(at)) {
        ++at;
        break;
      }
      const bool aboveImportIds = at == 0 && rows_.size() > 1 && holdsImportIds(1);
      if (!aboveImportIds && !describesColumns(at)) break;
      for (std::size_t column = 0; column < names_.size(); ++column)
        addTo(labels.descriptions[column], tidyName(cell(at, column)));
    }
    return labels;
  }

 private:
  static void addTo(std::string& description, const std::string& text) {
    if (text.empty() || text == "-") return;
    if (description.empty()) {
      description = text;
    } else {
      description += text.starts_with('(') || text.starts_with('[') ? ' ' + text : " (" + text + ')';
    }
  }

  std::string_view cell(std::size_t at, std::size_t column) const { return trimmed(head_.cell(rows_[at], column)); }

  bool anyCell(std::size_t at, bool (*test)(std::string_view)) const {
    for (std::size_t column = 0; column < names_.size(); ++column) {
      if (test(cell(at, column))) return true;
    }
    return false;
  }

  std::size_t countInData(std::size_t column, const auto& test) const {
    std::size_t count = 0;
    for (std::size_t at = wordRows_; at < rows_.size(); ++at) count += test(cell(at, column)) ? 1 : 0;
    return count;
  }

  bool holdsValues(std::size_t column) const {
    return 2 * countInData(column, isValue) > countInData(column, std::not_fn(isUsualMissingCode));
  }

  bool holdsImportIds(std::size_t at) const {
    return anyCell(at, isImportId) &&
           !anyCell(at, [](std::string_view text) { return !text.empty() && !text.starts_with('{'); });
  }

  bool describesColumns(std::size_t at) const {
    return at < wordRows_ && (holdsUnits(at) || holdsResponseHeadings(at) || holdsLabels(at)) && !couldBeApplicant(at);
  }

  bool couldBeApplicant(std::size_t at) const {
    bool wordAmongValues = false;
    for (std::size_t column = 0; column < names_.size(); ++column) {
      const std::string_view text = cell(at, column);
      if (text.empty() || text == "-") continue;
      if (isUsualMissingCode(text) || isListed(missingCodes_, text)) return true;
      const auto isSame = [&](std::string_view other) { return other == text; };
      // A file pasted together from several may repeat the header, and the labels with it.
      if (countInData(column, isSame) > countInData(column, [&](auto other) { return other == names_[column]; }))
        return true;
      if (!holdsValues(column)) continue;
      if (isExcuse(text) && !isExcuse(names_[column])) return true;
      wordAmongValues = true;
    }
    return !wordAmongValues;
  }

  bool holdsUnits(std::size_t at) const {
    return anyCell(at, isUnit) &&
           !anyCell(at, [](std::string_view text) { return !isUnit(text) && !standsForNoUnit(text); });
  }

  bool holdsResponseHeadings(std::size_t at) const { return cell(at, 0).empty() && anyCell(at, isResponseHeading); }

  // "Student 1" sounds like a label, but so does the rest of its column.
  bool isLabel(std::size_t at, std::size_t column) const {
    const std::string_view text = cell(at, column);
    if (text.empty()) return false;
    const auto sounds = [&](std::string_view it) { return !it.empty() && soundsLikeLabel(it, names_[column]); };
    if (sounds(text)) return 2 * countInData(column, sounds) < rows_.size() - wordRows_;
    return isCodeName(names_[column]) && text.find(' ') != std::string_view::npos && holdsValues(column);
  }

  // An applicant may have words for every score, but still has a name or a number in the first column.
  bool holdsLabels(std::size_t at) const {
    const std::size_t first = names_.size() > 1 && names_[0].empty() ? 1 : 0;
    const std::string_view opening = cell(at, first);
    const bool lacksNumber =
        !opening.empty() && !hasDigit(opening) && countInData(first, hasDigit) == rows_.size() - wordRows_;
    if (!lacksNumber && !isLabel(at, first)) return false;
    for (std::size_t column = first + 1; column < names_.size(); ++column) {
      if (isLabel(at, column)) return true;
    }
    return false;
  }

  const RowBatch& head_;
  std::span<const RowBatch::Row> rows_;
  std::span<const std::string> names_;
  std::span<const std::string> missingCodes_;
  std::size_t wordRows_ = 0;  // This many rows at the top have no number or date. The rest are surely data.
};

}  // namespace

LabelRows findLabelRows(const RowBatch& head, std::span<const RowBatch::Row> rows, std::span<const std::string> names,
                        std::span<const std::string> missingCodes) {
  return LabelFinder(head, rows, names, missingCodes).find();
}

}  // namespace greenline
