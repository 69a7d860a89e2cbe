#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/occupation_detail.h"
#include "core/occupations/onet/onet_codes.h"

namespace greenline {

// Holds how much of each skill, or of each field of knowledge, the occupations call for.
class Ratings {
 public:
  // Adds the elements of one of O*NET's tables of ratings. Throws DataError.
  void add(const Table& table, OnetCodes& codes);

  // Says what `other` calls for more or less of than `current`. It is unset unless both are rated.
  std::optional<NeedsContrast> contrast(int current, int other) const;

 private:
  // Both lists have a rating for each occupation.
  struct Element {
    std::string name;
    std::vector<std::optional<double>> levels;
    std::vector<std::optional<double>> importances;
  };

  std::vector<Element> elements_;
};

}  // namespace greenline
