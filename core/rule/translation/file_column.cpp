#include "core/rule/translation/file_column.h"

#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/table/cells/cell_text.h"
#include "core/table/prepare/recoding.h"
#include "core/table/prepare/steps.h"

namespace greenline {
namespace {

// A database may hold 2 as 2.0.
void addWithTwins(std::string_view text, Spellings& spellings) {
  spellings.insert(spellingOf(text));
  const std::optional<double> number = numberOfValue(text);
  if (!number) return;
  spellings.insert(formatNumber(*number));
  if (*number == std::floor(*number)) spellings.insert(formatNumber(*number) + ".0");
}

}  // namespace

std::string spellingOf(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  std::string spelling(text.substr(0, text.find_last_not_of(' ') + 1));
  for (char& letter : spelling) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return spelling;
}

FileColumn::FileColumn(const std::string& name, const DataSource& source, const Table* table)
    : name_(nameInFile(source, name)), valueNames_(RecodeLookup(source.valueNames, name).recodes()) {
  std::set<double> numbers;
  for (const std::string& code : source.options.missingCodes) {
    addWithTwins(code, codes_);
    if (const auto value = parseNumber(code)) numbers.insert(*value);
  }
  if (table != nullptr) {
    const std::size_t column = table->column(name);
    name_ = table->contents().nameInFile(column);
    values_.emplace(*table, column, unwatched_);
    // A code can be declared missing through its label.
    for (std::size_t entry = 0; entry < values_->cells().entries.size(); ++entry) {
      const auto value =
          std::isnan(values_->number(entry)) ? parseNumber(values_->cells().entries[entry]) : std::nullopt;
      if (value) numbers.insert(*value);
    }
  }
  numericCodes_.assign(numbers.begin(), numbers.end());
  const RecodeLookup lookup(source.recodes, name);
  for (const Recode& recode : lookup.recodes()) addRecode(recode.from, recode.to);
  if (!values_) return;
  const Column& cells = values_->cells();
  for (std::size_t entry = 1; entry < cells.asInFile().entries.size(); ++entry) {
    if (cells.isRecoded(entry)) addRecode(cells.asInFile().entries[entry], cells.entries[entry]);
  }
}

// A number is sought by its value, since a database may write it otherwise. A code for missing has no value.
void FileColumn::addRecode(std::string_view cell, std::string_view to) {
  auto recode = std::ranges::find(recodes_, trimmed(to), &CellRecode::to);
  if (recode == recodes_.end()) recode = recodes_.insert(recode, {.to = std::string(trimmed(to))});
  const std::optional<double> number = parseNumber(trimmed(cell));
  if (number && std::ranges::count(numericCodes_, *number) == 0) {
    recode->numbers.insert(*number);
  } else {
    addWithTwins(cell, recode->spellings);
  }
}

std::optional<std::string_view> FileColumn::decoratedNumber() const {
  for (std::size_t entry = 0; values_ && entry < values_->cells().entries.size(); ++entry) {
    const std::string_view cell = values_->cells().entries[entry];
    if (!values_->cells().isRecoded(entry) && !std::isnan(values_->number(entry)) &&
        parseNumber(cell) != values_->number(entry))
      return cell;
  }
  return std::nullopt;
}

Spellings FileColumn::blankSpellings() const {
  Spellings spellings = codes_;
  spellings.insert("");
  for (std::size_t entry = 0; values_ && entry < values_->cells().entries.size(); ++entry) {
    if (values_->isBlank(entry)) spellings.insert(spellingOf(values_->cells().entries[entry]));
  }
  return spellings;
}

Spellings FileColumn::missingSpellings() const {
  Spellings spellings = blankSpellings();
  if (!values_) spellings.insert(kUsualMissingCodes.begin(), kUsualMissingCodes.end());
  for (std::size_t entry = 0; values_ && entry < values_->cells().entries.size(); ++entry) {
    const std::string_view cell = values_->cells().entries[entry];
    if (isUsualMissingCode(cell)) spellings.insert(spellingOf(cell));
  }
  return spellings;
}

Spellings FileColumn::labelledSpellings() const {
  Spellings spellings;
  for (const Recode& name : valueNames_) addWithTwins(name.from, spellings);
  if (!values_) return spellings;
  for (const auto& labelled : values_->cells().labelOfCode) addWithTwins(labelled.first, spellings);
  return spellings;
}

std::vector<std::size_t> FileColumn::entriesSought(RuleNode test) {
  if (test.kind == NodeKind::NotIn) test.kind = NodeKind::In;
  const std::vector<std::uint8_t> passing = values_ ? values_->passing(test) : std::vector<std::uint8_t>();
  std::vector<std::size_t> entries;
  for (std::size_t entry = 0; entry < passing.size(); ++entry) {
    if (passing[entry] != 0) entries.push_back(entry);
  }
  return entries;
}

Spellings FileColumn::spellingsSought(const RuleNode& test) {
  Spellings spellings;
  for (const std::string& value : test.values) {
    if (test.kind != NodeKind::Contains) addWithTwins(value, spellings);
    for (const Recode& name : valueNames_) {
      const bool matches = test.kind == NodeKind::Contains ? folded(name.to).find(folded(value)) != std::string::npos
                                                           : sameName(name.to, value);
      if (matches) addWithTwins(name.from, spellings);
    }
  }
  for (const std::size_t entry : entriesSought(test)) addWithTwins(values_->cells().entries[entry], spellings);
  for (const std::string& blank : blankSpellings()) spellings.erase(blank);
  return spellings;
}

std::set<double> FileColumn::numbersSought(const RuleNode& test) {
  std::set<double> numbers;
  for (const std::string& value : test.values) {
    if (const auto number = numberOfValue(value); number && test.kind != NodeKind::Contains) numbers.insert(*number);
  }
  for (const std::size_t entry : entriesSought(test)) numbers.insert(values_->number(entry));
  return numbers;
}

std::map<std::string, std::string> FileColumn::aliases() {
  std::map<std::string, std::string> firstOf;
  if (!values_) return firstOf;
  const Categories& categories = values_->categories();
  std::vector<std::string> firsts(categories.names.size());
  for (std::size_t entry = 0; entry < categories.categoryOfEntry.size(); ++entry) {
    if (categories.categoryOfEntry[entry] == Categories::kBlank) continue;
    const std::string spelling = spellingOf(values_->cells().entries[entry]);
    std::string& first = firsts[categories.categoryOfEntry[entry]];
    if (first.empty()) first = spelling;
    if (first != spelling) firstOf[spelling] = first;
  }
  return firstOf;
}

}  // namespace greenline
