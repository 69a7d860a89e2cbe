#include <algorithm>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/rule/derive.h"
#include "core/rule/text/reading.h"
#include "core/rule/translation/translator.h"
#include "core/table/cells/cell_text.h"
#include "core/table/prepare/banding.h"
#include "core/table/prepare/recoding.h"

namespace greenline {

// Programs lower other letters, and close up spaces, each in its own way, so each is left to do it on both sides.
std::string Translator::literalOf(const std::string& spelling) const {
  const bool plain = asciiLength(spelling) == spelling.size() && spelling.find("  ") == std::string::npos;
  return plain ? textLiteral(spelling) : "LOWER(TRIM(" + textLiteral(spelling) + "))";
}

std::string Translator::hasSpelling(const FileColumn& column, const Spellings& spellings) {
  if (spellings.empty()) return join(NodeKind::Any, {});
  std::vector<std::string> literals;
  for (const std::string& spelling : spellings) {
    literals.push_back(literalOf(spelling));
    if (!isDate(spelling)) continue;
    warn(
        fmt::format("\"{}\" is tested for dates as text. Stored as dates, they may be written otherwise and not match.",
                    column.name()));
  }
  return isOneOf(labelAfterRecodes(column), literals, true);
}

std::string Translator::cellTest(const RuleNode& node) {
  FileColumn* column = fileColumn(node.testedColumn());
  std::string text =
      column == nullptr || column->holdsOnlyNumbers() ? numberTest(node, column) : textTest(node, *column);
  if (column != nullptr && column->values() != nullptr) {
    for (const std::string& notice : column->values()->unmatched()) warn(notice);
  }
  return text;
}

// A column of yes and no, or of bands, is translated as the place of each word in its list.
std::set<double> Translator::numbersOfWords(const RuleNode& test, const DefinedColumn& definition) {
  const bool banded = !definition.bandStarts.empty();
  const std::vector<std::string> words =
      banded ? bandNames(definition.bandStarts) : std::vector<std::string>{"no", "yes"};
  const RecodeLookup names(source_.valueNames, definition.name);
  std::set<double> numbers;
  for (const std::string& value : test.values) {
    for (std::size_t place = 0; place < words.size(); ++place) {
      const std::optional<std::size_t> name = names.find(words[place]);
      const std::string shown = folded(name ? names.recodes()[*name].to : words[place]);
      if (test.kind == NodeKind::Contains ? shown.find(folded(value)) != std::string::npos
                                          : sameName(shown, value) || sameName(words[place], value))
        numbers.insert(static_cast<double>(place));
    }
    if (const auto number = numberOfValue(value); number && !banded && test.kind != NodeKind::Contains)
      numbers.insert(*number);
  }
  return numbers;
}

std::string Translator::numberTest(const RuleNode& node, FileColumn* column) {
  const RuleNode tested = columnNode(node.testedColumn());
  if (node.kind == NodeKind::Missing) return filled(patterns_.isMissing, amount(tested));
  if (node.values.empty()) return isPresent(tested);

  std::set<double> numbers;
  const DefinedColumn* definition = findDefinition(source_, tested.column);
  if (definition != nullptr &&
      (!definition->bandStarts.empty() || readFormula(definition->formula, names_).tree.isTest())) {
    numbers = numbersOfWords(node, *definition);
  } else {
    numbers = column ? column->numbersSought(node) : FileColumn(tested.column, {}, table_).numbersSought(node);
    if (node.kind == NodeKind::Contains)
      warn(fmt::format("\"{}\" holds numbers, so `contains` finds only those that the file has.", tested.column));
  }
  std::vector<std::string> literals(numbers.size());
  std::ranges::transform(numbers, literals.begin(), formatNumber);
  const std::string found = numbers.empty() ? join(NodeKind::Any, {}) : isOneOf(amount(tested), literals, false);
  return node.kind == NodeKind::NotIn ? join(NodeKind::All, {isPresent(tested), "NOT(" + found + ")"}) : found;
}

std::string Translator::textTest(const RuleNode& node, FileColumn& column) {
  if (node.kind == NodeKind::Missing) return hasSpelling(column, column.missingSpellings());
  if (node.kind == NodeKind::Present) return "NOT(" + hasSpelling(column, column.missingSpellings()) + ")";
  if (column.values() == nullptr) {
    warn(
        fmt::format("With no file to look in, the values of \"{}\" are matched by the database's LOWER and TRIM alone. "
                    "Give the file to match its other spellings too, such as É for é or 01 for 1.",
                    column.name()));
  }
  Spellings sought = column.spellingsSought(node);
  if (node.kind == NodeKind::In) return hasSpelling(column, sought);
  Spellings blanks = column.blankSpellings();
  if (node.kind == NodeKind::NotIn) {
    // With no file to say so, a column that is tested for numbers is taken to hold them, so NA is missing there.
    const bool forNumbers = !node.values.empty() && std::ranges::all_of(node.values, [](const std::string& it) {
      return numberOfValue(it).has_value();
    });
    if (column.values() == nullptr && forNumbers) blanks = column.missingSpellings();
    sought.merge(blanks);
    return "NOT(" + hasSpelling(column, sought) + ")";
  }
  // Only the spellings on which a plain search would be wrong need to be listed.
  const std::string part = spellingOf(node.values.front());
  std::ranges::set_difference(column.labelledSpellings(), sought, std::inserter(blanks, blanks.end()));
  const auto holdsPart = [&](const std::string& spelling) { return spelling.find(part) != std::string::npos; };
  if (literalOf(part) == textLiteral(part)) std::erase_if(sought, holdsPart);
  std::erase_if(blanks, std::not_fn(holdsPart));
  std::string found = filled(patterns_.contains, labelAfterRecodes(column), literalOf(part));
  if (!sought.empty()) found = join(NodeKind::Any, {found, hasSpelling(column, sought)});
  return blanks.empty() ? found : join(NodeKind::All, {found, "NOT(" + hasSpelling(column, blanks) + ")"});
}

std::string Translator::field(const std::string& name) {
  constexpr std::size_t kMostAliases = 12;
  FileColumn* column = fileColumn(name);
  if (column == nullptr) return filled(patterns_.asField, columnAmount(name));
  const std::map<std::string, std::string> aliases = column->aliases();
  std::string label = labelAfterRecodes(*column);
  if (aliases.size() > kMostAliases) {
    warn(
        fmt::format("\"{}\" spells many values in more than one way, and the translation may keep those apart. Make "
                    "the spellings the same.",
                    column->name()));
    return label;
  }
  std::vector<Branch> branches;
  branches.reserve(aliases.size());
  for (const auto& [spelling, first] : aliases)
    branches.push_back({isOneOf(label, {literalOf(spelling)}, true), literalOf(first)});
  return aliases.empty() ? label : firstOf(branches, label);
}

}  // namespace greenline
