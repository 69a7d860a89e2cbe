#pragma once

#include "core/model/goal.h"

namespace greenline {

// How often a rule should meet the target before it stops being called fragile, unless the user says otherwise.
inline constexpr double kDefaultRobustRate = 0.9;

enum class Outlook {
  Misses,   // The target is not met even here.
  Fragile,  // It is met here, but chance could well undo that.
  Likely,
  Secure,  // The whole uniform interval meets the target.
};

struct Fragility {
  Outlook outlook = Outlook::Misses;
  double room = 0;           // From the share to the nearer edge of the target; negative outside it.
  double standardError = 0;  // How far chance typically moves the share.
  double chance = 0;         // That the population's share meets the target. Too high for a rule that was searched for.
};

// The band with each end at 0 or 1 moved to infinity: no share can fall off there.
Range openBand(Range band);
// The chance that a normal value lies in the band.
double chanceWithin(Range band, double mean, double standardError);
// Never 0, even at a share of 0 or 1.
double shareStandardError(double share, double selected);

// `selected` counts independent people, `interval` is the uniform one, and a chance below `wantedRate` is fragile.
Fragility fragilityOf(const Goal& goal, double share, double selected, Range interval, double wantedRate);

}  // namespace greenline
