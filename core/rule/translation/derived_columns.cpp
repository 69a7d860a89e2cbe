#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/rule/derive.h"
#include "core/rule/text/reading.h"
#include "core/rule/translation/translator.h"

namespace greenline {

std::string Translator::columnAmount(const std::string& name) {
  if (const FileColumn* column = fileColumn(name)) return amountAfterRecodes(*column);
  const RankColumn* rank = findRank(source_, name);
  return rank ? rankAmount(*rank) : definedAmount(*findDefinition(source_, name));
}

std::string Translator::definedAmount(const DefinedColumn& definition) {
  const RuleNode formula = readFormula(definition.formula, names_).tree;
  if (!definition.bandStarts.empty()) return bandAmount(formula, definition.bandStarts);
  std::optional<RuleNode> known = whenTestIsMissing(formula);
  if (!known) return result(formula);
  known->kind = NodeKind::Present;
  return filled(patterns_.onlyIf, test(*known), result(formula));
}

// The bands are numbered from 0.
std::string Translator::bandAmount(const RuleNode& formula, const std::vector<double>& starts) {
  RuleNode passed{NodeKind::Sum};
  for (const double start : starts) passed.parts.push_back(cutoffNode(formula, Comparison::AtLeast, start));
  return filled(patterns_.onlyIf, isPresent(formula), amount(passed));
}

// A rank takes NA for a value of its `within` column, so only a blank is left out.
Translator::Contest Translator::contestOf(const RankColumn& rank) {
  const auto competes = [this, &rank] {
    const FileColumn* within = fileColumn(rank.within);
    Spellings blanks = within ? within->blankSpellings() : Spellings();
    std::erase_if(blanks, [](const std::string& spelling) { return !trimmed(spelling).empty(); });
    return join(NodeKind::All, {isPresent(columnNode(rank.score)), within ? "NOT(" + hasSpelling(*within, blanks) + ")"
                                                                          : isPresent(columnNode(rank.within))});
  };
  return {competes,
          [this, &rank] { return field(rank.within); },
          {firstScore(columnNode(rank.score))},
          rank.lowerScoreIsBetter};
}

// Programs round halves differently, so a half that must go down is found in whole numbers, and any other is nudged up.
std::string Translator::rankAmount(const RankColumn& rank) {
  const Contest contest = contestOf(rank);
  const auto [place, competitors] = placement(contest);
  const std::string count = competitors();
  const std::string halfGoesDown = filled(patterns_.remainder, "200 * " + place, "4 * " + count) + " = " + count;
  const std::string nudged = fmt::format("{} * {}{} + 1e-10 - 0.25 * {}", numeral(100), place,
                                         filled(patterns_.quotient, count), filled(patterns_.asAmount, halfGoesDown));
  return filled(patterns_.onlyIf, contest.competes(), filled(patterns_.nearestWhole, nudged));
}

// This compares the rounded 100 * place / count with the cutoff in whole numbers, which is much shorter.
std::string Translator::rankCutoff(const RankColumn& rank, const Condition& condition) {
  const bool cutoffBelongsBelow =
      condition.comparison == Comparison::AtMost || condition.comparison == Comparison::Above;
  const double cutoff = std::clamp(condition.cutoff, -1.0, 101.0);
  const auto last = static_cast<int>(cutoffBelongsBelow ? std::floor(cutoff) : std::ceil(cutoff) - 1);
  const bool halfRoundsDown = last % 2 == 0;
  const bool wantsLow = condition.direction() == Direction::LowerIsBetter;
  const std::string_view symbol = wantsLow ? (halfRoundsDown ? "<=" : "<") : (halfRoundsDown ? ">" : ">=");
  const Contest contest = contestOf(rank);
  const auto [place, competitors] = placement(contest);
  return join(NodeKind::All,
              {contest.competes(), fmt::format("200 * {} {} {} * {}", place, symbol, 2 * last + 1, competitors())});
}

}  // namespace greenline
