#pragma once

#include <string>

#include "core/pool/pool.h"

namespace greenline {

// Fills the score's levels with the different values, and returns the rank of each value.
std::vector<Rank> rankValues(std::span<const double> values, Score& score, const Monitor& monitor);

// Each reads one column for the rows already chosen, and adds to the pool's notices.
void addScore(Pool& pool, const Table& table, const std::string& name, Direction direction, const Monitor& monitor);
void addWeights(Pool& pool, const Table& table, const PoolSpec& spec, const Monitor& monitor);
void addOutcomes(Pool& pool, const Table& table, const std::string& name, const Monitor& monitor);
void addCurrentSelection(Pool& pool, const Table& table, const std::string& name, const Monitor& monitor);

}  // namespace greenline
