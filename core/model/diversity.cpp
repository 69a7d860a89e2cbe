#include "core/model/diversity.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/model/registry.h"

namespace greenline {
namespace {

class CloseToTarget : public DiversityMeasure {
 public:
  std::string_view name() const override { return "close"; }
  std::string_view description() const override { return "Close to the target"; }
  double value(double share, double target) const override { return 1 - std::abs(target - share); }
  Range band(double target, double minimum) const override {
    return {std::max(0.0, target - (1 - minimum)), std::min(1.0, target + (1 - minimum))};
  }
};

class AtLeastTarget : public DiversityMeasure {
 public:
  std::string_view name() const override { return "at-least"; }
  std::string_view description() const override { return "At least the target"; }
  double value(double share, double target) const override { return 1 - std::max(0.0, target - share); }
  Range band(double target, double minimum) const override { return {std::max(0.0, target - (1 - minimum)), 1}; }
};

}  // namespace

std::span<const DiversityMeasure* const> diversityMeasures() {
  static const CloseToTarget close;
  static const AtLeastTarget atLeast;
  static const auto measures = std::to_array<const DiversityMeasure*>({&close, &atLeast});
  return measures;
}

const DiversityMeasure& diversityMeasure(std::string_view name) {
  return measureNamed(diversityMeasures(), name, "diversity");
}

}  // namespace greenline
