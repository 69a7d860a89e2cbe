#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "core/request/request.h"

namespace greenline {

// An applicant in whole numbers, so that the brute force needs no tolerance.
struct Applicant {
  std::vector<std::optional<int>> tenths;  // Scores, times 10.
  int group = 0;                           // 0 is the focus group.
  int weightHundredths = 100;
  int probabilityTenths = 0;
  std::optional<int> outcome;
  bool marked = false;
};

// What a rule selects, in thousandths of a weight.
struct Count {
  std::int64_t selected = 0;
  std::int64_t focus = 0;
  std::int64_t kept = 0;
  std::int64_t changed = 0;
  double similarity = 0;
  double diversity = 0;
  bool keepsToLimits = false;
  std::size_t conditions = 0;
  std::vector<bool> rows;
};

// A random question with ties and missing values, answered by counting every rule. Shares no code with the search.
class BruteForce {
 public:
  BruteForce(std::mt19937& random, int scores, int values, int rows);

  std::string csv() const;
  Count count(const Rule& rule) const;
  // Every rule that keeps to the limits, most similar first and then most diverse. Without their rows.
  std::vector<Count> candidates() const;

  std::vector<Applicant> applicants;
  Request request;

 private:
  bool passes(const Applicant& applicant, const Rule& rule) const;
  bool keepsToLimits(const Rule& rule, const Count& count, std::int64_t current) const;
  bool keepsToCutoffLimits(const Rule& rule) const;
  bool servesEveryGroup(const std::vector<bool>& rows) const;
  std::vector<double> cutoffsToTry(std::size_t score) const;
};

inline int between(std::mt19937& random, int least, int most) {
  return least + static_cast<int>(random() % (most - least + 1));
}

}  // namespace greenline
