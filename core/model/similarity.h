#pragma once

#include <span>
#include <string_view>

namespace greenline {

// Says how a selection overlaps the current one, in any one unit.
struct Overlap {
  double kept = 0;
  double added = 0;
  double current = 0;
  double pool = 0;

  double dropped() const { return current - kept; }
  double changed() const { return dropped() + added; }
};

// States that perKept * kept + perAdded * added >= least.
struct OverlapBound {
  double perKept = 0;
  double perAdded = 0;
  double least = 0;
};

// Turns an overlap into a number in [0, 1]. It must not fall as `kept` rises, nor rise as `added` does. Several threads
// may call one measure at the same time.
class SimilarityMeasure {
 public:
  virtual ~SimilarityMeasure() = default;

  // --similarity and project files use this name.
  virtual std::string_view name() const = 0;
  virtual std::string_view description() const = 0;

  virtual double value(const Overlap& overlap) const = 0;
  // Returns an inequality that holds whenever the value is at least `similarity`. A tighter one speeds the search.
  virtual OverlapBound bound(double similarity, double current, double pool) const = 0;
  // At least this many change whenever the value is at most `similarity`.
  virtual double fewestChanged(double similarity, double current, double pool) const = 0;
};

std::span<const SimilarityMeasure* const> similarityMeasures();
// Throws UsageError for an unknown name.
const SimilarityMeasure& similarityMeasure(std::string_view name);

}  // namespace greenline
