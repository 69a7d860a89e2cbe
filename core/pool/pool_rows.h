#pragma once

#include "core/pool/pool.h"

namespace greenline {

// Decides which rows are in the pool: fills its groups, row tally, sourceRows, groupOfRow and probabilities
// (in focusMasses).
void chooseRows(Pool& pool, const Table& table, const PoolSpec& spec, const Monitor& monitor);

}  // namespace greenline
