#pragma once

#include "ui/charts/frontier/frontier_data.h"

namespace greenline {

// These say which values each axis of a frontier chart spans.
Range rangeAcross(const FrontierData& data);
Range rangeUp(const FrontierData& data);

}  // namespace greenline
