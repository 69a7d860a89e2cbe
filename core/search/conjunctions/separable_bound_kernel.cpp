#include <algorithm>
#include <bit>
#include <cmath>

#include "core/base/vectorised.h"
#include "core/search/conjunctions/separable_bound.h"

namespace greenline {
namespace {

GREENLINE_VECTORISED void addMultiple(double* __restrict to, const double* from, double factor, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) to[i] += factor * from[i];
}

}  // namespace

SeparableBound::SeparableBound(const BoxHistogram& histogram, std::size_t parts)
    : histogram_(histogram),
      slots_(histogram.axes.size() * kBins),
      certain_(parts * slots_),
      possible_(certain_.size()),
      values_(slots_) {
  for (std::size_t index = 0; index < histogram.axes.size(); ++index) {
    const bool oneCutPerBin = histogram.axes[index].shift == 0;
    for (std::size_t part = 0; part < parts; ++part) {
      double above = 0;
      double shared = 0;
      for (std::size_t bin = histogram.axes[index].bins; bin-- > 0;) {
        const double here = histogram.alone(index, bin)[part];
        const std::size_t at = part * slots_ + index * kBins + bin;
        shared += histogram.shared(index, bin)[part];
        certain_[at] = oneCutPerBin ? above + here : above;
        possible_[at] = oneCutPerBin ? shared : shared + here;
        above += here;
      }
    }
  }
}

BinSets SeparableBound::everyBin() const {
  BinSets bins{};
  for (std::size_t index = 0; index < histogram_.axes.size(); ++index)
    bins[index] = ~0U >> (32 - histogram_.axes[index].bins);
  return bins;
}

double SeparableBound::surplus(std::span<const double> factors, double least, BinSets& bins) {
  constexpr double kRounding = 1e-11;
  double surplus = kRounding * std::abs(least) - least;
  std::ranges::fill(values_, 0);
  for (std::size_t part = 0; part < factors.size(); ++part) {
    const double factor = factors[part];
    surplus += factor * histogram_.open.sure[part] + kRounding * std::abs(factor) * histogram_.most[part];
    if (factor != 0) addMultiple(values_.data(), certain_.data() + part * slots_, factor, slots_);
    if (factor > 0) addMultiple(values_.data(), possible_.data() + part * slots_, factor, slots_);
  }

  for (std::size_t index = 0; index < histogram_.axes.size(); ++index) {
    const double* values = values_.data() + index * kBins;
    int best = std::countr_zero(bins[index]);
    double highest = values[best];
    for (std::uint32_t rest = bins[index]; rest != 0; rest &= rest - 1) {
      const int bin = std::countr_zero(rest);
      best = values[bin] > highest ? bin : best;
      highest = std::max(highest, values[bin]);
    }
    bestBins_[index] = best;
    surplus += highest;
  }
  if (surplus < 0) return surplus;

  for (std::size_t index = 0; index < histogram_.axes.size(); ++index) {
    const double* values = values_.data() + index * kBins;
    const double needed = values[bestBins_[index]] - surplus;
    std::uint32_t enough = 0;
    for (std::size_t bin = 0; bin < kBins; ++bin) enough |= static_cast<std::uint32_t>(values[bin] >= needed) << bin;
    bins[index] &= enough;
  }
  return surplus;
}

void SeparableBound::bestTally(std::span<const double> factors, std::span<double> tally) const {
  for (std::size_t part = 0; part < tally.size(); ++part) {
    tally[part] = histogram_.open.sure[part];
    for (std::size_t index = 0; index < histogram_.axes.size(); ++index) {
      const std::size_t at = part * slots_ + index * kBins + bestBins_[index];
      tally[part] += certain_[at] + (factors[part] > 0 ? possible_[at] : 0);
    }
  }
}

}  // namespace greenline
