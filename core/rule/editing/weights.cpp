#include "core/rule/editing/weights.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/rule/text/printer.h"

namespace greenline {
namespace {

bool holdsTerms(const RuleNode& node) {
  return node.kind == NodeKind::Sum || node.kind == NodeKind::Min || node.kind == NodeKind::Max;
}

void addTerms(RuleNode& node, std::vector<RuleNode*>& terms) {
  const auto inner = node.kind == NodeKind::Product ? std::ranges::find_if(node.parts, holdsTerms) : node.parts.end();
  if (holdsTerms(node) || node.kind == NodeKind::Negative) {
    for (RuleNode& part : node.parts) addTerms(part, terms);
  } else if (inner != node.parts.end()) {
    addTerms(*inner, terms);
  } else if (!columnsOf(node).empty()) {
    terms.push_back(&node);
  }
}

std::vector<RuleNode*> termsOf(RuleNode& formula) {
  std::vector<RuleNode*> terms;
  addTerms(formula, terms);
  if (terms.size() < 2) terms.clear();
  return terms;
}

// Writes the weight in, as 1, if the term has none.
RuleNode& weightOf(RuleNode& term) {
  if (term.kind != NodeKind::Product) term = {NodeKind::Product, {term}};
  for (RuleNode& factor : term.parts) {
    RuleNode& size = factor.kind == NodeKind::Negative ? factor.parts.front() : factor;
    if (size.kind == NodeKind::Number) return size;
  }
  return *term.parts.insert(term.parts.begin(), numberNode(1));
}

// Calls visit(formula, direction) for whatever a condition compares or ranks by.
template <typename Visit>
void forEachQuantity(RuleNode& tree, Visit visit) {
  forEachCondition(tree, [&](RuleNode& test) {
    if (test.kind == NodeKind::Cutoff) visit(test.parts.front(), directionOf(test.comparison));
    if (test.kind == NodeKind::Top) visit(test.parts[1], directionOf(test.comparison));
  });
}

}  // namespace

std::vector<RuleFormula> formulasOf(const Rule& rule) {
  std::vector<RuleFormula> formulas;
  if (rule.isPlain()) return formulas;
  RuleNode tree = treeOf(rule);
  forEachQuantity(tree, [&](const RuleNode& formula, Direction direction) {
    if (formula.isColumn() || std::ranges::count(formulas, formula, &RuleFormula::formula) > 0) return;
    RuleNode unweighted = formula;
    for (RuleNode* term : termsOf(unweighted)) weightOf(*term).number = 1;
    std::string shape = exactText(unweighted);
    while (std::ranges::count(formulas, shape, &RuleFormula::shape) > 0) shape += '\'';
    formulas.push_back({formula, direction, shape});
  });
  return formulas;
}

Rule withFormulaReplaced(const Rule& rule, const RuleNode& old, const RuleNode& formula) {
  RuleNode tree = treeOf(rule);
  forEachQuantity(tree, [&](RuleNode& quantity, Direction /*direction*/) {
    if (quantity == old) quantity = formula;
  });
  return ruleOf(std::move(tree));
}

std::vector<TermWeight> weightsOf(const RuleNode& formula) {
  RuleNode copy = formula;
  std::vector<TermWeight> weights;
  for (RuleNode* term : termsOf(copy)) {
    const double weight = weightOf(*term).number;
    std::erase_if(term->parts,
                  [](const RuleNode& factor) { return factor.kind != NodeKind::Divisor && columnsOf(factor).empty(); });
    const bool named = !term->parts.empty() && term->parts.front().kind != NodeKind::Divisor;
    if (!named) term->parts.insert(term->parts.begin(), numberNode(1));
    const RuleNode& weighed = term->parts.size() == 1 ? term->parts.front() : *term;
    weights.push_back({displayText(weighed), weight, !weighed.isTest()});
  }
  double total = 0;
  for (const TermWeight& term : weights) total += term.isShare ? term.weight : 0;
  const bool isAverage = std::abs(total - 1) < 1e-9 && std::ranges::count(weights, true, &TermWeight::isShare) > 1;
  for (TermWeight& term : weights) term.isShare = term.isShare && isAverage;
  return weights;
}

RuleNode withWeight(RuleNode formula, std::size_t term, double weight) {
  weightOf(*termsOf(formula).at(term)).number = weight;
  return formula;
}

RuleNode withBalancedWeight(RuleNode formula, std::size_t term, double weight) {
  constexpr double kParts = 10'000;
  std::vector<TermWeight> others = weightsOf(formula);
  formula = withWeight(std::move(formula), term, weight);
  if (!std::exchange(others.at(term).isShare, false) || weight > 1) return formula;
  double before = 1 - others[term].weight;
  double left = std::round((1 - weight) * kParts);
  for (std::size_t at = 0; at < others.size(); ++at) {
    if (!others[at].isShare) continue;
    // Each takes its part of what is left, so the last takes the rest. Shares that were all 0 are made equal.
    const auto waiting = std::count_if(others.begin() + static_cast<std::ptrdiff_t>(at), others.end(),
                                       [](const TermWeight& it) { return it.isShare; });
    const double share =
        std::round(left * (before > 1e-9 ? others[at].weight / before : 1.0 / static_cast<double>(waiting)));
    formula = withWeight(std::move(formula), at, share / kParts);
    left -= share;
    before -= others[at].weight;
  }
  return formula;
}

void makeAverage(std::vector<TermWeight>& terms) {
  double left = 100;
  for (std::size_t at = 0; at < terms.size(); ++at) {
    const double share = std::ceil(left / static_cast<double>(terms.size() - at));
    terms[at].weight = std::copysign(share / 100, terms[at].weight);
    left -= share;
  }
}

RuleNode weightedSum(const std::vector<TermWeight>& terms) {
  RuleNode sum{NodeKind::Sum};
  for (const auto& [column, weight, isShare] : terms) {
    RuleNode term = columnNode(column);
    if (std::abs(weight) != 1) term = {NodeKind::Product, {numberNode(std::abs(weight)), term}};
    sum.parts.push_back(weight < 0 ? RuleNode{NodeKind::Negative, {term}} : term);
  }
  return sum.parts.size() == 1 ? sum.parts.front() : sum;
}

}  // namespace greenline
