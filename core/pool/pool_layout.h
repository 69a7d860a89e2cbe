#pragma once

#include "core/pool/pool.h"

namespace greenline {

// The last step of making a pool. Takes one whose masses are still plain weights and whose rows are in any order;
// makes the masses whole, sorts the rows into blocks and adds up the totals.
void layOut(Pool& pool, const Monitor& monitor);

}  // namespace greenline
