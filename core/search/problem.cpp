#include "core/search/problem.h"

namespace greenline {

std::vector<Inequality> Problem::inequalitiesOf(const Grades& aim) const {
  constexpr std::size_t kUsualCount = 3;
  std::vector<Inequality> inequalities;
  inequalities.reserve(kUsualCount);
  objective->addInequalities(aim.objective, inequalities);
  goal->addInequalities(aim.goal, inequalities);
  return inequalities;
}

double modestWork(const Problem& problem) {
  return 6e7 + 40 * static_cast<double>(problem.rows);
}

}  // namespace greenline
