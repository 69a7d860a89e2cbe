#include "core/table/rows/line_skipper.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/base/text.h"

namespace greenline {

LineSkipper::LineSkipper(Table::Contents& contents) : contents_(contents), pending_(contents.options.skippedLines) {
  std::ranges::stable_sort(pending_, std::greater(), &SkippedLine::line);
  if (!pending_.empty() && pending_.back().line == 0) {
    throw DataError(
        fmt::format("{} has no {} to leave out. The first is number 1.", contents.name, contents.lineName(0)));
  }
}

bool LineSkipper::dropFrom(RowBatch& batch, std::size_t linesBefore) {
  const std::size_t lastLine = linesBefore + std::max(batch.lineCount, batch.rows.empty() ? 0 : batch.rows.back().line);
  bool dropped = false;
  for (; !pending_.empty() && pending_.back().line <= lastLine; pending_.pop_back()) {
    const bool repeated = !contents_.skippedLines.empty() && contents_.skippedLines.back().line == pending_.back().line;
    if (!repeated && dropLine(batch, linesBefore, pending_.back())) dropped = true;
  }
  return dropped;
}

bool LineSkipper::dropLine(RowBatch& batch, std::size_t linesBefore, const SkippedLine& wanted) {
  const auto breaksIn = [&](const RowBatch::Row& row) {
    return contents_.format.kind == FileKind::Text ? batch.lineBreaksIn(row) : 0;
  };
  const std::size_t line = wanted.line - linesBefore;
  const auto after = std::ranges::upper_bound(batch.rows, line, {}, &RowBatch::Row::line);
  if (after == batch.rows.begin() || after[-1].line + breaksIn(after[-1]) < line) {
    noteKept(wanted, "it is blank");
    return false;
  }
  const RowBatch::Row& row = after[-1];
  if (row.line < line) {
    const std::string reason = fmt::format("it is inside the row that starts on line {}", linesBefore + row.line);
    if (wanted.opening.empty()) {
      throw DataError(fmt::format("{} cannot be left out: {}. Leave out that line to drop the whole row.",
                                  contents_.placeOfLine(wanted.line), reason));
    }
    noteKept(wanted, reason);
    return false;
  }
  const std::string_view opening = batch.opening(row);
  if (!wanted.opening.empty() && opening != trimmed(wanted.opening)) {
    noteKept(wanted, fmt::format("it starts with {}, not {}", quotedCell(opening), quotedCell(wanted.opening)));
    return false;
  }
  const std::size_t breaks = breaksIn(row);
  contents_.notices.push_back(
      fmt::format("Left out {}, which {}{}.", contents_.lineName(wanted.line),
                  opening.empty() ? "is blank" : "starts with " + quotedCell(opening),
                  breaks == 0 ? "" : fmt::format(" and runs on to line {}", wanted.line + breaks)));
  contents_.skippedLines.push_back({wanted.line, std::string(opening)});
  batch.rows.erase(after - 1);
  return true;
}

void LineSkipper::noteKept(const SkippedLine& wanted, const std::string& reason) {
  contents_.notices.push_back(fmt::format("Did not leave out {}: {}.", contents_.lineName(wanted.line), reason));
}

void LineSkipper::finish() {
  for (; !pending_.empty(); pending_.pop_back()) {
    const SkippedLine& wanted = pending_.back();
    if (wanted.opening.empty()) {
      throw DataError(fmt::format("{} cannot be left out: the file ends before it. Check the number (--skip-line).",
                                  contents_.placeOfLine(wanted.line)));
    }
    noteKept(wanted, "the file ends before it");
  }
}

bool hasGapBetween(std::size_t upper, std::size_t lower, std::span<const SkippedLine> dropped) {
  const auto firstFrom = [&](std::size_t line) {
    return std::ranges::lower_bound(dropped, line, {}, &SkippedLine::line);
  };
  return lower > upper + 1 + static_cast<std::size_t>(firstFrom(lower) - firstFrom(upper));
}

}  // namespace greenline
