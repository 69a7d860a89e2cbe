#include "core/disclosure/disclosure_guard.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

namespace greenline {
namespace {

constexpr std::size_t kRowsPerWord = 64;
// Probabilities make sums of people fractional, and those sums round.
constexpr double kRounding = 1e-6;

using Labels = std::vector<std::size_t>;
using Words = std::vector<std::uint64_t>;

// Each block cut in two: its cells among `cells`, and the rest. Blocks are numbered from 0 again.
Labels cutBy(Labels blocks, const DisclosureGuard::Cells& cells) {
  const std::size_t count = blocks.size();
  for (const std::size_t cell : cells) blocks[cell] += count;
  Labels number(2 * count, count);
  std::size_t next = 0;
  for (std::size_t& block : blocks) {
    if (number[block] == count) number[block] = next++;
    block = number[block];
  }
  return blocks;
}

// The finest blocks that are whole blocks of both put together. Cells that nobody is in link nothing.
template <typename Occupied>
Labels sharedBlocks(const Labels& first, const Labels& second, const Occupied& occupied) {
  const std::size_t count = first.size();
  Labels parent(count);
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&parent](std::size_t cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
  };
  for (const Labels* blocks : {&first, &second}) {
    Labels member(count, count);
    for (std::size_t cell = 0; cell < count; ++cell) {
      if (!occupied(cell)) continue;
      std::size_t& earlier = member[(*blocks)[cell]];
      if (earlier == count) earlier = cell;
      parent[root(cell)] = root(earlier);
    }
  }
  Labels shared(count);
  for (std::size_t cell = 0; cell < count; ++cell) shared[cell] = root(cell);
  return shared;
}

std::uint64_t side(std::uint64_t rows, bool inside) {
  return inside ? rows : ~rows;
}

// Neighbouring rows are alike, so an exception turns up sooner by leaps than by steps.
template <typename Holds>
bool holdsForEveryWord(std::size_t words, const Holds& holds) {
  const std::size_t leap = words / 64 + 1;
  for (std::size_t start = 0; start < leap; ++start) {
    for (std::size_t at = start; at < words; at += leap) {
      if (!holds(at)) return false;
    }
  }
  return true;
}

Words combined(const Words& first, const Words& second, bool inFirst, bool inSecond, const Words& among) {
  Words rows(among.size());
  for (std::size_t at = 0; at < rows.size(); ++at) {
    rows[at] = among[at] & side(first[at], inFirst) & side(second[at], inSecond);
  }
  return rows;
}

bool isEmpty(const Words& rows) {
  return std::ranges::all_of(rows, [](std::uint64_t word) { return word == 0; });
}

constexpr std::pair<bool, bool> kQuarters[] = {{true, false}, {false, true}, {true, true}, {false, false}};

}  // namespace

DisclosureGuard::DisclosureGuard(const Pool& pool, std::vector<std::uint32_t> partOfRow, std::size_t parts,
                                 int smallest)
    : pool_(pool), partOfRow_(std::move(partOfRow)), parts_(parts), smallest_(smallest), applicantBlocks_(2 * parts) {
  Entry all = count(Selection(pool.size(), 1));
  counted_ = std::move(all.rows);
  everyone_ = std::move(all.selected);
}

double DisclosureGuard::peopleOf(std::size_t row) const {
  return pool_.weightKind == WeightKind::Survey ? 1 : pool_.weight(row);
}

DisclosureGuard::Entry DisclosureGuard::count(const Selection& selection) const {
  Entry entry{Rows((pool_.size() + kRowsPerWord - 1) / kRowsPerWord), std::vector<Count>(2 * parts_)};
  for (std::size_t row = 0; row < pool_.size(); ++row) {
    const double mass = pool_.mass(row);
    if (!selection[row] || partOfRow_[row] == parts_ || mass == 0) continue;
    entry.rows[row / kRowsPerWord] |= std::uint64_t{1} << (row % kRowsPerWord);
    const double focus = pool_.focusMass(row);
    for (const auto& [inFocus, share] : {std::pair(true, focus), std::pair(false, mass - focus)}) {
      Count& cell = entry.selected[cellOf(partOfRow_[row], inFocus)];
      cell.people += peopleOf(row) * (share / mass);
      cell.mass += share;
    }
  }
  return entry;
}

DisclosureGuard::Cells DisclosureGuard::focusCells() const {
  Cells cells(parts_);
  for (std::size_t part = 0; part < parts_; ++part) cells[part] = cellOf(part, true);
  return cells;
}

double DisclosureGuard::peopleIn(const Cells& cells) const {
  double people = 0;
  for (const std::size_t cell : cells) people += everyone_[cell].people;
  return people;
}

double DisclosureGuard::peopleInRows(const Rows& rows) const {
  double people = 0;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    for (std::uint64_t word = rows[at]; word != 0; word &= word - 1) {
      people += peopleOf(at * kRowsPerWord + std::countr_zero(word));
    }
  }
  return people;
}

DisclosureGuard::Id DisclosureGuard::enter(const Selection& selection) {
  Entry entry = count(selection);
  const auto same = std::ranges::find(entries_, entry.rows, &Entry::rows);
  if (same != entries_.end()) return same - entries_.begin();
  entries_.push_back(std::move(entry));
  return entries_.size() - 1;
}

bool DisclosureGuard::isSmall(double people) const {
  return smallest_ > 1 && people < smallest_ - kRounding;
}

bool DisclosureGuard::isSmallButSomeone(double people) const {
  return people > kRounding && isSmall(people);
}

std::vector<double> DisclosureGuard::peopleByBlock(const std::vector<Count>& counts, const Blocks& blocks) const {
  std::vector<double> people(cellCount());
  for (std::size_t cell = 0; cell < cellCount(); ++cell) people[blocks[cell]] += counts[cell].people;
  return people;
}

bool DisclosureGuard::hasNoSmallBlock(const std::vector<Count>& counts, const Blocks& blocks) const {
  return std::ranges::none_of(peopleByBlock(counts, blocks),
                              [this](double people) { return isSmallButSomeone(people); });
}

bool DisclosureGuard::hasLargeCells(const Entry& entry) const {
  // A rule that takes everyone says nothing about anyone.
  if (entry.rows == counted_) return true;
  const std::vector<double> all = peopleByBlock(everyone_, entry.blocks);
  const std::vector<double> selected = peopleByBlock(entry.selected, entry.blocks);
  for (std::size_t block = 0; block < all.size(); ++block) {
    if (all[block] > 0 && (isSmall(selected[block]) || isSmall(all[block] - selected[block]))) return false;
  }
  return true;
}

// Two selections cut the pool in four. If one quarter is empty, the two totals give the other three.
bool DisclosureGuard::differsSafely(const Entry& entry, const Entry& other) const {
  const auto* empty = std::ranges::find_if(kQuarters, [&](const auto& quarter) {
    return holdsForEveryWord(counted_.size(), [&](std::size_t at) {
      return (counted_[at] & side(entry.rows[at], quarter.first) & side(other.rows[at], quarter.second)) == 0;
    });
  });
  if (empty == std::end(kQuarters)) return true;
  const Blocks blocks = shared(entry.blocks, other.blocks);
  const std::vector<double> all = peopleByBlock(everyone_, blocks);
  const std::vector<double> first = peopleByBlock(entry.selected, blocks);
  const std::vector<double> second = peopleByBlock(other.selected, blocks);
  // The quarters beside the empty one are margins, which have been checked. This is the one across from it.
  const bool nested = empty->first != empty->second;
  for (std::size_t block = 0; block < all.size(); ++block) {
    const double across = nested ? first[block] - second[block] : all[block] - first[block] - second[block];
    if (isSmallButSomeone(std::abs(across))) return false;
  }
  return true;
}

// If one selection is the overlap of two others, the three totals give those in neither.
bool DisclosureGuard::meetSafely(const Entry& first, const Entry& second, const Entry& overlap) const {
  const auto matches = [&](std::size_t at) { return (first.rows[at] & second.rows[at]) == overlap.rows[at]; };
  if (!holdsForEveryWord(counted_.size(), matches)) return true;
  std::vector<Count> neither = everyone_;
  for (std::size_t cell = 0; cell < cellCount(); ++cell) {
    neither[cell].people += overlap.selected[cell].people - first.selected[cell].people - second.selected[cell].people;
  }
  return hasNoSmallBlock(neither, shared(shared(first.blocks, second.blocks), overlap.blocks));
}

bool DisclosureGuard::agreesWithTheRest(const Entry& entry) const {
  std::vector<const Entry*> others;
  for (const Entry& other : entries_) {
    if (&other == &entry || other.blocks.empty()) continue;
    if (!differsSafely(entry, other)) return false;
    for (const Entry* third : others) {
      if (!meetSafely(other, *third, entry) || !meetSafely(entry, other, *third) || !meetSafely(entry, *third, other))
        return false;
    }
    others.push_back(&other);
  }
  return true;
}

DisclosureGuard::Blocks DisclosureGuard::shared(const Blocks& first, const Blocks& second) const {
  return sharedBlocks(first, second, [this](std::size_t cell) { return everyone_[cell].mass > 0; });
}

bool DisclosureGuard::splitsWidely(Id id) const {
  const Blocks one(cellCount());
  const double selected = peopleByBlock(entries_[id].selected, one).front();
  return !isSmall(selected) && !isSmall(peopleByBlock(everyone_, one).front() - selected);
}

bool DisclosureGuard::allowApplicants(const Cells& cells) {
  Blocks applicants = cutBy(applicantBlocks_, cells);
  if (!hasNoSmallBlock(everyone_, applicants)) return false;
  applicantBlocks_ = std::move(applicants);
  return true;
}

bool DisclosureGuard::allowSelected(Id id, const Cells& cells) {
  Entry& entry = entries_[id];
  const Blocks before = entry.blocks;
  entry.blocks = cutBy(before.empty() ? Blocks(cellCount()) : before, cells);
  if (hasLargeCells(entry) && agreesWithTheRest(entry) && allowApplicants(cells)) return true;
  entry.blocks = before;
  return false;
}

bool DisclosureGuard::allowOverlap(Id id) {
  const Entry& entry = entries_[id];
  const Entry& current = entries_.front();
  if (entry.blocks.empty() || current.blocks.empty()) return false;
  for (const auto& [before, after] : kQuarters) {
    if (isSmallButSomeone(peopleInRows(combined(current.rows, entry.rows, before, after, counted_)))) return false;
  }
  // The kept of two rules can be subtracted too, and so can their added.
  for (const Entry& other : entries_) {
    if (!other.overlapAllowed) continue;
    for (const bool before : {true, false}) {
      const Rows among = combined(current.rows, counted_, before, true, counted_);
      const Rows onlyThis = combined(entry.rows, other.rows, true, false, among);
      const Rows onlyOther = combined(entry.rows, other.rows, false, true, among);
      if (isEmpty(onlyThis) && isSmallButSomeone(peopleInRows(onlyOther))) return false;
      if (isEmpty(onlyOther) && isSmallButSomeone(peopleInRows(onlyThis))) return false;
    }
  }
  // The kept are a selection like any other.
  Selection kept(pool_.size());
  for (std::size_t row = 0; row < kept.size(); ++row) {
    kept[row] = (current.rows[row / kRowsPerWord] & entry.rows[row / kRowsPerWord]) >> (row % kRowsPerWord) & 1;
  }
  if (std::ranges::count(kept, 1) > 0 && !allowSelected(enter(kept))) return false;
  entries_[id].overlapAllowed = true;
  return true;
}

std::vector<DisclosureGuard::Line> DisclosureGuard::table(Id id, const std::vector<std::size_t>& labelOfCell) const {
  const Entry& entry = entries_[id];
  if (entry.blocks.empty()) return {};
  const Blocks blocks = smallest_ > 1 ? shared(entry.blocks, labelOfCell) : labelOfCell;
  std::map<std::size_t, Line> lineOfBlock;
  for (std::size_t cell = 0; cell < cellCount(); ++cell) {
    if (everyone_[cell].mass == 0) continue;
    Line& line = lineOfBlock[blocks[cell]];
    line.labels.push_back(labelOfCell[cell]);
    line.applicants += everyone_[cell].mass;
    line.selected += entry.selected[cell].mass;
  }
  std::vector<Line> lines;
  for (auto& [block, line] : lineOfBlock) {
    std::ranges::sort(line.labels);
    line.labels.erase(std::unique(line.labels.begin(), line.labels.end()), line.labels.end());
    lines.push_back({line.labels, line.applicants / pool_.massPerWeight, line.selected / pool_.massPerWeight});
  }
  std::ranges::sort(lines, {}, &Line::labels);
  return lines;
}

}  // namespace greenline
