#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/base/range.h"
#include "core/base/rank.h"
#include "core/rule/tree.h"

namespace greenline {

// A leaf reads one of these for each row. Amounts serve a formula, and the other two settle a test.
struct LeafData {
  const double* amounts = nullptr;  // A missing amount is NaN.
  const std::uint8_t* passes = nullptr;
  const Rank* ranks = nullptr;
  Rank firstRank = 0;  // The ranks from this one to the next pass.
  Rank lastRank = 0;
  std::size_t source = 0;  // This is for the use of whoever made the leaf.
};

// A bound rule is a tree whose leaves point at rows. A table and a pool bind the same tree to their own.
struct BoundNode {
  NodeKind kind = NodeKind::All;
  std::vector<BoundNode> parts;
  double number = 0;  // For any join, this is how many of the parts must pass.
  Range passing;      // A cutoff takes these values.
  std::optional<LeafData> leaf;
  std::size_t place = 0;  // The tests of a tree are numbered from 0.

  bool isTest() const { return kind < NodeKind::Number; }
};

// A binder must give a leaf for each node that needsLeaf(), and may give one for any other test.
using LeafBinder = std::function<std::optional<LeafData>(const RuleNode&)>;
bool needsLeaf(const RuleNode& node);

struct BoundRule {
  BoundRule(const RuleNode& tree, const LeafBinder& bind);

  std::size_t tests = 0;
  BoundNode root;
};

// Says which of some rows pass a test.
enum class Passing : std::uint8_t { None, Some, All };

// Tells the evaluator what is known of the rows already, so that it need not read them. With no data, nothing is.
struct SettledTests {
  const Passing* data = nullptr;
  std::size_t stride = 0;

  Passing of(const BoundNode& test) const { return data == nullptr ? Passing::Some : data[test.place * stride]; }
};

inline constexpr std::size_t kRunRows = 512;

// These two are the one evaluator. Each fills `out` for a run of at most kRunRows rows, from `first` on.
void evaluateTest(const BoundNode& test, std::size_t first, std::span<std::uint8_t> out, SettledTests settled = {});
// The results are not yet rounded.
void evaluateFormula(const BoundNode& formula, std::size_t first, std::span<double> out, SettledTests settled = {});

// These evaluate all the rows. A formula's results are rounded, unless it is a bare column.
std::vector<std::uint8_t> resultsOfTest(const BoundRule& test, std::size_t rows);
std::vector<double> resultsOfFormula(const BoundRule& formula, std::size_t rows);

}  // namespace greenline
