#pragma once

#include "core/pool/pool.h"

namespace greenline {

// Finishes a pool whose masses are still plain weights and whose rows are in any order. It makes the masses whole,
// sorts the rows into blocks and adds up the totals.
void layOut(Pool& pool, const Monitor& monitor);

}  // namespace greenline
