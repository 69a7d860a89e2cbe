#include "core/rule/condition.h"

#include <array>

namespace greenline {

std::string_view symbolOf(Comparison comparison) {
  constexpr std::array kSymbols{">=", ">", "<=", "<"};
  return kSymbols.at(static_cast<std::size_t>(comparison));
}

std::string_view signOf(Comparison comparison) {
  constexpr std::array kSigns{"≥", ">", "≤", "<"};
  return kSigns.at(static_cast<std::size_t>(comparison));
}

Comparison inclusiveComparison(Direction direction) {
  return direction == Direction::HigherIsBetter ? Comparison::AtLeast : Comparison::AtMost;
}

Direction directionOf(Comparison comparison) {
  const bool higher = comparison == Comparison::AtLeast || comparison == Comparison::Above;
  return higher ? Direction::HigherIsBetter : Direction::LowerIsBetter;
}

bool Condition::passes(double value) const {
  if (value == cutoff) return comparison == inclusiveComparison(direction());
  return direction() == Direction::HigherIsBetter ? value > cutoff : value < cutoff;
}

}  // namespace greenline
