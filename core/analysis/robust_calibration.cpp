#include "core/analysis/robust_calibration.h"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/statistics/distributions.h"
#include "core/statistics/fragility.h"
#include "core/statistics/sampling.h"
#include "core/suggest/suggest.h"

namespace greenline {
namespace {

constexpr int kResamples = 40;
constexpr std::size_t kFewestResamples = 10;

class Calibration {
 public:
  Calibration(const Pool& pool, const Request& request, const Monitor& monitor)
      : pool_(pool), request_(request), monitor_(monitor), goal_(goalOf(pool, request)), band_(openBand(goal_.band())) {
    // A resample has its own focus share, which must not move the target.
    request_.goal.target = goal_.target();
  }

  RobustMargin run() {
    const double rate = *request_.checks.robust;
    const std::optional<RuleFigures> plain = search(pool_, 0);
    RobustMargin result{.standardError = standardErrorOf(plain)};
    result.margin = marginForOneRule(band_, result.standardError, rate);
    const std::optional<RuleFigures> pilot = plain ? search(pool_, result.margin) : std::nullopt;
    if (!pilot && !outOfTime()) return result;

    std::vector<double> gains;
    for (; pilot && result.resamples < kResamples && !outOfTime(); ++result.resamples) {
      if (const auto gain = gainFromChoosing(*pilot, result.margin, result.resamples)) gains.push_back(*gain);
    }
    result.complete = !outOfTime();
    if (gains.size() < kFewestResamples) {
      result.optimism = result.standardError;
    } else {
      std::ranges::sort(gains);
      result.optimism = std::max(0.0, gains[static_cast<std::size_t>(rate * static_cast<double>(gains.size()))]);
    }
    result.margin += result.optimism;
    return result;
  }

 private:
  double secondsLeft() const {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
    return request_.effort.timeLimitSeconds / 2 - spent.count();
  }
  bool outOfTime() const { return monitor_.stopped() || secondsLeft() <= 0; }

  std::optional<RuleFigures> search(const Pool& pool, double margin) const {
    if (outOfTime()) return std::nullopt;
    Request timed = request_;
    timed.effort.timeLimitSeconds = std::max(1e-3, secondsLeft());
    return bestRule(pool, timed, monitor_, margin);
  }

  // Returns the standard error of the share of the rule found, or else of the current rule.
  double standardErrorOf(const std::optional<RuleFigures>& found) const {
    const RuleFigures figures = found ? *found : measureCurrent(pool_, request_);
    if (!figures.share) return 0.5;
    const Selection selection = found ? selectionOf(pool_, found->rule) : currentSelection(pool_, request_);
    return shareStandardError(*figures.share, drawsOf(pool_, selection, figures).selected);
  }

  // The pool stands in for the population. A resample flatters the rule that is chosen on it; this is by how much more
  // than it flatters the pilot, which was chosen without it.
  std::optional<double> gainFromChoosing(const RuleFigures& pilot, double margin, int index) const {
    const Pool resample = reweighted(pool_, resampleWeights(pool_, Random(~request_.checks.seed, index)()), monitor_);
    if (resample.size() == 0 || !measureCurrent(resample, request_).share) return std::nullopt;
    const std::optional<RuleFigures> chosen = search(resample, margin);
    const std::optional<double> pilotThere = measureRule(resample, request_, pilot.rule).share;
    if (!chosen || !pilotThere) return std::nullopt;

    const double truth = *measureRule(pool_, request_, chosen->rule).share;
    const double inwards = *pilot.share - band_.low <= band_.high - *pilot.share ? 1 : -1;
    return inwards * ((*chosen->share - truth) - (*pilotThere - *pilot.share));
  }

  const Pool& pool_;
  Request request_;
  const Monitor& monitor_;
  Goal goal_;
  Range band_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

RobustMargin calibrateMargin(const Pool& pool, const Request& request, const Monitor& monitor) {
  return Calibration(pool, request, monitor).run();
}

}  // namespace greenline
