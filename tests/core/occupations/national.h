#pragma once

#include <string>

#include "core/occupations/occupation_data.h"

namespace greenline {

inline const OccupationData& national() {
  static const OccupationData data({});
  return data;
}

inline std::string meaningOf(const std::string& text, const OccupationData& data = national()) {
  return data.workforce.occupations()[data.occupationCalled(text)].name;
}

}  // namespace greenline
