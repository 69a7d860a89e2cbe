#pragma once

#include <cstdint>
#include <vector>

#include "core/pool/figures.h"
#include "core/statistics/intervals.h"

// These functions treat the pool as a sample: they count its draws, and make other samples from it.
namespace greenline {

// With counts, each person is a draw. With survey weights each row is, and unequal weights make the selected worth
// fewer than their number. The rule must select someone.
Draws drawsOf(const Pool& pool, const Selection& selection, const RuleFigures& figures);

// Holds weights for reweighted(). A row's weight depends on its place in the table, never on the pool's own order.
struct HoldoutSplit {
  std::vector<double> searched;
  std::vector<double> heldOut;
};
// Holds out that fraction of the rows. A row that counts several people is split person by person.
HoldoutSplit holdoutWeights(const Pool& pool, double fraction, std::uint64_t seed);
// Draws a Poisson bootstrap: another sample such as the population might have given, were it just like the pool.
std::vector<double> resampleWeights(const Pool& pool, std::uint64_t seed);

}  // namespace greenline
