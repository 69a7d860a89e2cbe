#pragma once

#include <span>
#include <string_view>

#include "core/base/range.h"

namespace greenline {

// Turns the focus group's share of the results into a number in [0, 1]. It must not fall as the share rises to the
// target, nor rise beyond it. Several threads may call one measure at the same time.
class DiversityMeasure {
 public:
  virtual ~DiversityMeasure() = default;

  // --diversity and project files use this name.
  virtual std::string_view name() const = 0;
  virtual std::string_view description() const = 0;

  virtual double value(double share, double target) const = 0;
  // Returns the shares whose value is at least `minimum`.
  virtual Range band(double target, double minimum) const = 0;
};

std::span<const DiversityMeasure* const> diversityMeasures();
// Throws UsageError for an unknown name.
const DiversityMeasure& diversityMeasure(std::string_view name);

}  // namespace greenline
