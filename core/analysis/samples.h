#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/request/work.h"

namespace greenline {

// A built-in table with a question to ask of it.
struct Sample {
  std::string name;  // As in --sample.
  std::string title;
  std::string credit;  // Source and year, to be shown wherever the data is.
  ThresholdWork work;
};

// The first is the one that the window opens on.
std::span<const Sample> samples();
// Throws UsageError for an unknown name.
const Sample& sampleNamed(std::string_view name);
// The sample whose table this is, or null.
const Sample* sampleOf(const DataSource& source);

}  // namespace greenline
