#include "tests/core/suggest/brute_force.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace greenline {
namespace {

std::string scoreName(std::size_t score) {
  return fmt::format("s{}", score);
}

std::int64_t scaled(double value, double factor) {
  return std::llround(value * factor);
}

}  // namespace

BruteForce::BruteForce(std::mt19937& random, int scores, int values, int rows) {
  const int missingPercent = between(random, 0, 1) * 8;
  const int spacing = between(random, 1, 7);
  for (int row = 0; row < rows; ++row) {
    Applicant applicant;
    applicant.group = row < 3 ? row : between(random, 0, 99) == 0 ? 3 : between(random, 0, 2);
    const int ability = between(random, 0, values / 2);
    for (int score = 0; score < scores; ++score) {
      const int gap = applicant.group == 0 && score == 0 ? values / 4 : 0;
      const int value = std::max(0, ability + between(random, 0, values / 2) - gap);
      applicant.tenths.emplace_back();
      if (between(random, 0, 99) >= missingPercent) applicant.tenths.back() = value * spacing - 20;
    }
    applicant.probabilityTenths = applicant.group == 0 ? between(random, 5, 10) : between(random, 0, 3);
    if (between(random, 0, 9) > 0) applicant.outcome = between(random, 0, 2) + (ability > values / 4 ? 1 : 0);
    applicant.marked = row == 0 || between(random, 0, values) < ability;
    applicants.push_back(applicant);
  }
  request.pool.group = "group";
  request.pool.focus = {"g0"};
  for (int score = 0; score < scores; ++score) {
    request.pool.scores.push_back(scoreName(score));
    if (score > 0 && between(random, 0, 3) == 0) request.pool.lowerIsBetter.push_back(scoreName(score));
  }
  const int cutoff = between(random, values / 4, values / 2) * spacing - 20;
  request.current = {{{"s0", between(random, 0, 1) == 0 ? Comparison::AtLeast : Comparison::Above, cutoff / 10.0}}};
  request.goal = {between(random, 15, 45) / 100.0, between(random, 90, 100) / 100.0};
  request.limits.size = {between(random, 5, 11) / 10.0, between(random, 11, 25) / 10.0};
}

std::string BruteForce::csv() const {
  std::string text = "group,weight,probability,outcome,marked";
  for (std::size_t score = 0; score < applicants[0].tenths.size(); ++score) text += "," + scoreName(score);
  for (const Applicant& a : applicants) {
    text += fmt::format("\ng{},{},{},{},{}", a.group, a.weightHundredths / 100.0, a.probabilityTenths / 10.0,
                        a.outcome ? std::to_string(*a.outcome) : "", a.marked ? "yes" : "no");
    for (const std::optional<int>& tenths : a.tenths) text += tenths ? fmt::format(",{}", *tenths / 10.0) : ",NA";
  }
  return text + "\n";
}

bool BruteForce::passes(const Applicant& applicant, const Rule& rule) const {
  for (const Condition& condition : rule.conditions) {
    const std::optional<int>& tenths = applicant.tenths[condition.score[1] - '0'];
    if (!tenths) return false;
    const double value = *tenths / 10.0;
    const bool passed = condition.comparison == Comparison::AtLeast  ? value >= condition.cutoff
                        : condition.comparison == Comparison::Above  ? value > condition.cutoff
                        : condition.comparison == Comparison::AtMost ? value <= condition.cutoff
                                                                     : value < condition.cutoff;
    if (!passed) return false;
  }
  return true;
}

Count BruteForce::count(const Rule& rule) const {
  Count count{.conditions = rule.conditions.size()};
  std::int64_t current = 0;
  std::int64_t everyone = 0;
  for (const Applicant& a : applicants) {
    const bool now = request.pool.currentColumn.empty() ? passes(a, request.current) : a.marked;
    const bool chosen = passes(a, rule);
    const std::int64_t mass = 10 * a.weightHundredths;
    const int focusTenths = request.pool.probability.empty() ? (a.group == 0 ? 10 : 0) : a.probabilityTenths;
    count.rows.push_back(chosen);
    everyone += mass;
    current += now ? mass : 0;
    count.selected += chosen ? mass : 0;
    count.focus += chosen ? a.weightHundredths * focusTenths : 0;
    count.kept += chosen && now ? mass : 0;
    count.changed += chosen != now ? mass : 0;
  }
  const auto ratio = [](std::int64_t part, std::int64_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
  };
  const double shortfall = *request.goal.target - ratio(count.focus, count.selected);
  count.diversity = 1 - (request.goal.measure == "close" ? std::abs(shortfall) : std::max(0.0, shortfall));
  count.similarity = request.similarity == "overlap" ? 1 - ratio(count.changed, everyone)
                                                     : ratio(count.kept, count.kept + count.changed);
  count.keepsToLimits = keepsToLimits(rule, count, current);
  return count;
}

bool BruteForce::keepsToLimits(const Rule& rule, const Count& count, std::int64_t current) const {
  const Limits& limits = request.limits;
  const Range size = limits.seats.value_or(limits.size);
  const std::int64_t unit = limits.seats ? 1000 : current;
  if (count.selected == 0 || 10 * count.selected < scaled(size.low, 10) * unit ||
      10 * count.selected > scaled(size.high, 10) * unit)
    return false;
  if (std::ssize(rule.conditions) > limits.maxConditions.value_or(99) || !keepsToCutoffLimits(rule)) return false;
  if (limits.minImpactRatio && !servesEveryGroup(count.rows)) return false;
  if (!limits.minOutcome) return true;
  std::int64_t sum = 0;
  std::int64_t known = 0;
  for (std::size_t row = 0; row < applicants.size(); ++row) {
    if (!count.rows[row] || !applicants[row].outcome) continue;
    sum += applicants[row].weightHundredths * *applicants[row].outcome;
    known += applicants[row].weightHundredths;
  }
  return known > 0 && 10 * sum >= scaled(*limits.minOutcome, 10) * known;
}

bool BruteForce::keepsToCutoffLimits(const Rule& rule) const {
  return std::ranges::all_of(request.limits.cutoffs, [&](const CutoffLimit& limit) {
    const Condition* condition = rule.find(limit.score);
    if (condition == nullptr) return !limit.range;
    const std::int64_t hundredths = scaled(condition->cutoff, 100);
    const bool onStep = !limit.step || (hundredths % scaled(*limit.step, 100) == 0 &&
                                        static_cast<double>(hundredths) / 100 == condition->cutoff);
    return onStep && (!limit.range || limit.range->contains(condition->cutoff));
  });
}

bool BruteForce::servesEveryGroup(const std::vector<bool>& rows) const {
  std::array<std::int64_t, 4> all{};
  std::array<std::int64_t, 4> chosen{};
  for (std::size_t row = 0; row < applicants.size(); ++row) {
    all[applicants[row].group] += applicants[row].weightHundredths;
    chosen[applicants[row].group] += rows[row] ? applicants[row].weightHundredths : 0;
  }
  const auto isSmall = [&](int group) { return 50 * all[group] < all[0] + all[1] + all[2] + all[3]; };
  for (int group = 0; group < 4; ++group) {
    for (int other = 0; other < 4; ++other) {
      if (isSmall(other) || (isSmall(group) && request.limits.exemptSmallGroups)) continue;
      if (10 * chosen[group] * all[other] < scaled(*request.limits.minImpactRatio, 10) * chosen[other] * all[group])
        return false;
    }
  }
  return true;
}

std::vector<double> BruteForce::cutoffsToTry(std::size_t score) const {
  std::set<double> cutoffs;
  for (const Applicant& a : applicants) {
    if (a.tenths[score]) cutoffs.insert(*a.tenths[score] / 10.0);
  }
  for (const CutoffLimit& limit : request.limits.cutoffs) {
    if (limit.score != scoreName(score) || cutoffs.empty()) continue;
    if (limit.range) cutoffs.insert({limit.range->low, limit.range->high});
    if (!limit.step) continue;
    const std::int64_t step = scaled(*limit.step, 100);
    const std::int64_t first = scaled(*cutoffs.begin(), 100) / step - 1;
    const std::int64_t last = scaled(*cutoffs.rbegin(), 100) / step + 1;
    cutoffs.clear();
    for (std::int64_t i = first; i <= last; ++i) cutoffs.insert(static_cast<double>(i * step) / 100);
  }
  return {cutoffs.begin(), cutoffs.end()};
}

std::vector<Count> BruteForce::candidates() const {
  std::vector<Rule> rules(1);
  for (const std::string& name : request.pool.scores) {
    const bool lower = std::ranges::count(request.pool.lowerIsBetter, name) > 0;
    const std::size_t shorter = rules.size();
    std::set<std::vector<bool>> tried;
    for (const double cutoff : cutoffsToTry(name[1] - '0')) {
      const Condition condition{name, lower ? Comparison::AtMost : Comparison::AtLeast, cutoff};
      // Many multiples of a step pass the same rows, and one that is in range stands for them all.
      const bool inRange = std::ranges::all_of(request.limits.cutoffs, [&](const CutoffLimit& limit) {
        return limit.score != name || !limit.range || limit.range->contains(cutoff);
      });
      if (!inRange || !tried.insert(count({{condition}}).rows).second) continue;
      for (std::size_t i = 0; i < shorter; ++i) {
        Rule rule = rules[i];
        rule.conditions.push_back(condition);
        rules.push_back(std::move(rule));
      }
    }
  }
  std::vector<Count> counts;
  for (const Rule& rule : rules) {
    Count counted = count(rule);
    counted.rows = {};
    if (counted.keepsToLimits) counts.push_back(std::move(counted));
  }
  std::ranges::sort(counts, [](const Count& first, const Count& second) {
    return std::pair(first.similarity, first.diversity) > std::pair(second.similarity, second.diversity);
  });
  return counts;
}

}  // namespace greenline
