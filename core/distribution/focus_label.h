#pragma once

#include <string>

#include "core/pool/pool.h"

namespace greenline {

// Names the focus group on an axis or in a legend: "Black or Hispanic", or "black: Yes".
std::string focusLabel(const PoolSpec& pool);

}  // namespace greenline
