#include "core/search/collector.h"

#include <algorithm>
#include <tuple>

namespace greenline {

bool winsTie(const FoundRule& first, const FoundRule& second) {
  return std::tie(first.conditions, first.cuts) < std::tie(second.conditions, second.cuts);
}

bool Champion::wants(const Grades& grades) const {
  if (grades.diversity < leastDiversity_) return false;
  return !best_ || std::tie(grades.*first_, grades.*second_) >= std::tie(best_->grades.*first_, best_->grades.*second_);
}

bool Champion::add(const FoundRule& candidate) {
  if (!wants(candidate.grades)) return false;
  if (best_ && best_->grades == candidate.grades && !winsTie(candidate, *best_)) return false;
  best_ = candidate;
  return true;
}

std::vector<Grades> Champion::aims(const Grades& reach, std::size_t /*most*/) const {
  if (!wants(reach)) return {};
  Grades aim{0, leastDiversity_};
  if (!best_) return {aim};
  if (reach.*first_ == best_->grades.*first_) return {best_->grades};
  aim.*first_ = best_->grades.*first_;
  return {aim};
}

std::size_t Staircase::stepsAtLeastAsSimilar(Grade similarity) const {
  const auto after =
      std::ranges::partition_point(grades_, [&](const Grades& step) { return step.similarity >= similarity; });
  return after - grades_.begin();
}

bool Staircase::wants(const Grades& grades) const {
  const std::size_t before = stepsAtLeastAsSimilar(grades.similarity);
  return before == 0 || grades_[before - 1].diversity < grades.diversity || grades_[before - 1] == grades;
}

bool Staircase::add(const FoundRule& candidate) {
  const Grades& grades = candidate.grades;
  if (!wants(grades)) return false;
  const auto first = static_cast<std::ptrdiff_t>(stepsAtLeastAsSimilar(grades.similarity + 1));
  auto end = first;
  while (end < std::ssize(grades_) && grades_[end].diversity <= grades.diversity) ++end;
  if (end > first && grades_[first] == grades && !winsTie(candidate, steps_[first])) return false;
  steps_.insert(steps_.erase(steps_.begin() + first, steps_.begin() + end), candidate);
  grades_.insert(grades_.erase(grades_.begin() + first, grades_.begin() + end), grades);
  return true;
}

// The aims are the staircase's inner corners. Corner i is as similar as step i and just more diverse than step i - 1.
std::vector<Grades> Staircase::aims(const Grades& reach, std::size_t most) const {
  const auto corner = [&](std::size_t i) {
    return Grades{i < grades_.size() ? grades_[i].similarity + tolerance_ : 0,
                  i > 0 ? grades_[i - 1].diversity + tolerance_ + 1 : 0};
  };
  const std::size_t first = stepsAtLeastAsSimilar(reach.similarity - tolerance_ + 1);
  const auto lessDiverse = [&](const Grades& step) { return step.diversity + tolerance_ < reach.diversity; };
  const std::size_t end = std::ranges::partition_point(grades_, lessDiverse) - grades_.begin() + 1;
  if (end <= first) return {};

  std::vector<Grades> aims;
  const std::size_t count = std::min(most, end - first);
  for (std::size_t aim = 0; aim < count; ++aim) {
    const std::size_t from = first + (end - first) * aim / count;
    const std::size_t to = first + (end - first) * (aim + 1) / count - 1;
    aims.push_back({corner(to).similarity, corner(from).diversity});
  }
  return aims;
}

}  // namespace greenline
