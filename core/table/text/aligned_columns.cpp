#include "core/table/text/aligned_columns.h"

#include <algorithm>

namespace greenline {
namespace {

// A strip is a stretch with a blank at each side in every row: a column, or one word of its longest cells.
struct Strip {
  LineSpan place;
  bool named = false;
  std::size_t filledRows = 0;
  bool alwaysFollowsWord = true;  // One space parts it from the strip before, in each row that fills it.
  bool alwaysLeadsWord = true;
  bool flushRight = true;
};

std::vector<Strip> stripsOf(std::span<const std::vector<SpacedWord>> lines) {
  std::vector<LineSpan> places;
  for (const auto& words : lines) {
    for (const SpacedWord& word : words) places.push_back(word.place);
  }
  std::ranges::sort(places, {}, &LineSpan::start);
  std::vector<Strip> strips;
  for (const LineSpan place : places) {
    if (strips.empty() || place.start > strips.back().place.end) strips.push_back({place});
    strips.back().place.end = std::max(strips.back().place.end, place.end);
  }
  return strips;
}

void describeStrips(std::vector<Strip>& strips, std::span<const SpacedWord> words, bool isHeader) {
  auto strip = strips.begin();
  for (std::size_t first = 0, last = 0; first < words.size(); first = ++last) {
    while (!strip->place.overlaps(words[first].place)) ++strip;
    while (last + 1 < words.size() && strip->place.overlaps(words[last + 1].place)) ++last;
    const LineSpan filled{words[first].place.start, words[last].place.end};
    strip->named = strip->named || isHeader;
    strip->filledRows += isHeader ? 0 : 1;
    if (first == 0 || words[first - 1].place.end + 1 < filled.start) strip->alwaysFollowsWord = false;
    if (last + 1 == words.size() || filled.end + 1 < words[last + 1].place.start) strip->alwaysLeadsWord = false;
    if (filled.end < strip->place.end) strip->flushRight = false;
  }
}

}  // namespace

std::vector<LineSpan> findAlignedColumns(const RowBatch& batch, std::span<const RowBatch::Row> rows) {
  std::vector<std::vector<SpacedWord>> lines;
  for (const RowBatch::Row& row : rows) lines.push_back(wordsInRow(batch, row));
  std::vector<Strip> strips = stripsOf(lines);
  for (std::size_t at = 0; at < lines.size(); ++at) describeStrips(strips, lines[at], at == 0);

  std::vector<LineSpan> columns;
  bool ledInto = false;
  bool follows = false;
  for (std::size_t at = 0; at < strips.size(); ++at) {
    const Strip& strip = strips[at];
    const bool holdsRowNames = at == 0 && strip.filledRows + 1 == rows.size();
    const bool isPart = strip.filledRows == 0 || (!strip.named && !holdsRowNames);
    // Long cells stick out on the side where their column is ragged.
    follows = isPart && strip.alwaysFollowsWord && (follows || !strip.alwaysLeadsWord || !strips[at - 1].flushRight);
    if (ledInto || follows) {
      columns.back().end = strip.place.end;
    } else {
      columns.push_back(strip.place);
    }
    ledInto = isPart && !follows && strip.alwaysLeadsWord;
  }
  return columns;
}

}  // namespace greenline
