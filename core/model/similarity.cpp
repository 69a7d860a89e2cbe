#include "core/model/similarity.h"

#include <array>

#include "core/model/registry.h"

namespace greenline {
namespace {

// This is the paper's measure.
class SameDecision : public SimilarityMeasure {
 public:
  std::string_view name() const override { return "overlap"; }
  std::string_view description() const override { return "The share of all applicants who get the same decision"; }
  double value(const Overlap& overlap) const override { return 1 - overlap.changed() / overlap.pool; }
  OverlapBound bound(double similarity, double current, double pool) const override {
    return {1, -1, current - (1 - similarity) * pool};
  }
  double fewestChanged(double similarity, double /*current*/, double pool) const override {
    return (1 - similarity) * pool;
  }
};

class Jaccard : public SimilarityMeasure {
 public:
  std::string_view name() const override { return "jaccard"; }
  std::string_view description() const override { return "Selected by both, out of either (Jaccard)"; }
  double value(const Overlap& overlap) const override {
    const double either = overlap.current + overlap.added;
    return either > 0 ? overlap.kept / either : 1;
  }
  OverlapBound bound(double similarity, double current, double /*pool*/) const override {
    return {1, -similarity, similarity * current};
  }
  double fewestChanged(double similarity, double current, double /*pool*/) const override {
    return (1 - similarity) * current;
  }
};

}  // namespace

std::span<const SimilarityMeasure* const> similarityMeasures() {
  static const SameDecision sameDecision;
  static const Jaccard jaccard;
  static const auto measures = std::to_array<const SimilarityMeasure*>({&sameDecision, &jaccard});
  return measures;
}

const SimilarityMeasure& similarityMeasure(std::string_view name) {
  return measureNamed(similarityMeasures(), name, "similarity");
}

}  // namespace greenline
