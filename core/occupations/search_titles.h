#pragma once

#include <string>
#include <vector>

#include "core/occupations/request.h"
#include "core/occupations/workforce.h"

namespace greenline {

// Returns, for each occupation, a few titles to put in a search of CVs. Nobody calls themselves "Purchasing agents,
// except wholesale, retail, and farm products".
std::vector<std::vector<std::string>> searchTitlesOf(const OccupationWork& work, const Hierarchy& hierarchy,
                                                     const Workforce& workforce);

}  // namespace greenline
