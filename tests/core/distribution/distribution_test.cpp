#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <random>
#include <set>

#include "core/distribution/colour_ceiling.h"
#include "core/distribution/histogram.h"
#include "core/distribution/sweep.h"
#include "core/pool/figures.h"
#include "core/pool/leaf_cache.h"
#include "core/table/load.h"

namespace greenline {
namespace {

struct Person {
  std::array<double, 3> scores;  // a, b and c; NaN where missing.
  int group = 0;
  double weight = 1;
  double focus = 0;
};

// Random people, kept as plain values for counting by hand, and the pool made of them. Lower b is better.
struct Crowd {
  explicit Crowd(unsigned seed) {
    std::mt19937 random(seed);
    const bool weighted = seed % 2 == 1;
    const bool fractional = seed % 3 == 2;
    std::string text = "a,b,c,group,weight,p\n";
    for (int row = 0; row < 150; ++row) {
      Person person{.group = row % 3, .weight = weighted ? (1 + random() % 12) / 4.0 : 1};
      person.scores = {random() % 90 - 20.0, random() % 30 / 10.0, 1.0 * (random() % 5)};
      person.focus = fractional ? random() % 9 / 8.0 : person.group == 1;
      for (double& score : person.scores) {
        if (random() % 12 == 0) score = NAN;
        text += std::isnan(score) ? "," : fmt::format("{},", score);
      }
      text += fmt::format("group{},{},{}\n", person.group, person.weight, person.focus);
      people.push_back(person);
    }
    request.pool = {.group = "group", .scores = {"a", "b", "c"}, .lowerIsBetter = {"b"}, .weight = "weight"};
    if (fractional) request.pool.probability = "p";
    if (!fractional) request.pool.focus = {"group1"};
    pool = buildPool(parseTable(text), request);
  }

  // `keep` chooses the people; `group` is -1 for all of them.
  template <typename Keep>
  Totals count(Keep keep, int group = -1) const {
    Totals totals;
    for (const Person& person : people) {
      if (keep(person) && (group < 0 || person.group == group)) totals += {person.weight, person.weight * person.focus};
    }
    return totals;
  }

  Totals selectedBy(const Rule& rule) const {
    return count([&](const Person& person) {
      return std::ranges::all_of(rule.conditions, [&](const Condition& condition) {
        return condition.passes(person.scores[condition.score[0] - 'a']);
      });
    });
  }

  std::vector<Person> people;
  Request request;
  Pool pool;
};

bool inBin(double value, const ScoreAxis& axis, int bin) {
  const double low = axis.edges.at(bin);
  const double high = axis.edges.at(bin + 1);
  return axis.direction == Direction::HigherIsBetter ? low <= value && value < high : low < value && value <= high;
}

Histogram histogramOfValues(const std::vector<double>& values) {
  std::string text = "x,group\n";
  for (const double value : values) text += fmt::format("{0},first\n{0},second\n", value);
  const Request request{.pool = {.group = "group", .focus = {"first"}, .scores = {"x"}}};
  return histogramOf(buildPool(parseTable(text), request), request.pool, 0);
}

TEST(Stops, AreTheNumbersThatAPersonWouldType) {
  const Stops tenths = stopsCovering({0.05, 0.95}, 0.1, 100);
  EXPECT_EQ(tenths.range(), (Range{0, 1}));
  EXPECT_EQ(tenths.at(3), 0.3);
  EXPECT_EQ(tenths.nearest(0.26), 3);
  EXPECT_EQ(tenths.nearest(-1e30), 0);
  EXPECT_EQ(stopsCovering({2, 4}, 0.05, 100).at(23), 3.15);
  EXPECT_EQ(stopsCovering({400, 1600}, 10, 30).step, 50);
}

TEST(Histogram, AgreesWithCountingByHand) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    const Crowd crowd(seed);
    for (std::size_t score = 0; score < 3; ++score) {
      const Histogram split = histogramOf(crowd.pool, crowd.request.pool, score);
      const Histogram every = histogramOf(crowd.pool, crowd.request.pool, score, Grouping::EveryGroup);
      ASSERT_EQ(every.layers.size(), 3);
      for (int bin = 0; bin < split.axis.bins(); ++bin) {
        const auto inside = [&](const Person& person) { return inBin(person.scores[score], split.axis, bin); };
        const Totals expected = crowd.count(inside);
        EXPECT_NEAR(split.layers[0].cells[bin], expected.focus, 1e-6);
        EXPECT_NEAR(split.layers[1].cells[bin], expected.all - expected.focus, 1e-6);
        for (const Layer& layer : every.layers) {
          EXPECT_NEAR(layer.cells[bin], crowd.count(inside, layer.name.back() - '0').all, 1e-6);
        }
      }
      const Totals missing = crowd.count([&](const Person& person) { return std::isnan(person.scores[score]); });
      EXPECT_NEAR(split.layers[0].missing, missing.focus, 1e-6);
      EXPECT_NEAR(split.layers[0].total + split.layers[1].total, crowd.selectedBy({}).all, 1e-6);
    }
  }
}

TEST(Histogram, FoldsFarOutliersIntoTheEndBins) {
  std::vector<double> values{-1e6, 1e9};
  for (int value = 0; value < 1000; ++value) values.push_back(value);
  const Histogram histogram = histogramOfValues(values);
  EXPECT_TRUE(histogram.axis.foldsOutliers);
  EXPECT_LT(histogram.axis.edges.range().high, 2000);
  EXPECT_EQ(histogram.layers[0].cells.front(), 1);
  EXPECT_EQ(histogram.layers[0].cells.back(), 1);
}

TEST(Histogram, GivesTheBulkOfALongTailMostOfTheAxis) {
  std::vector<double> incomes;
  for (int rank = 1; rank <= 2000; ++rank) incomes.push_back(std::round(50 * std::sqrt(2000.0 / rank)));
  const ScoreAxis axis = histogramOfValues(incomes).axis;
  EXPECT_EQ(axis.edges.range().low, 50);
  EXPECT_LT(axis.edges.range().high, 1.1 * incomes[40]);
  EXPECT_GE(axis.edges.range().high, incomes[40]) << "More than 2% of the rows were folded in";
}

TEST(Histogram, FoldsAStrayCodeAmongFewValuesButNoOrdinaryTail) {
  std::vector<double> grades(400);
  for (int row = 0; row < 400; ++row) grades[row] = row % 10 + row % 11 + row % 13;
  EXPECT_FALSE(histogramOfValues(grades).axis.foldsOutliers);
  grades.push_back(999);
  EXPECT_LT(histogramOfValues(grades).axis.edges.range().high, 40);
}

TEST(Histogram, NamesABareValueWithItsColumn) {
  const Request request{.pool = {.group = "black", .focus = {"Yes"}, .scores = {"x"}}};
  const Pool pool = buildPool(parseTable("x,black\n1,Yes\n2,No\n"), request);
  for (const Grouping grouping : {Grouping::FocusAndOthers, Grouping::EveryGroup}) {
    const Histogram histogram = histogramOf(pool, request.pool, 0, grouping);
    EXPECT_EQ(histogram.layers.at(0).name, "black: Yes");
    EXPECT_EQ(histogram.layers.at(1).name, "black: No");
  }
}

TEST(ColourCeiling, IsSetByNeitherACrowdedCellNorATinyGroup) {
  Heatmap map{.layers = {{.cells = std::vector<double>(100, 10), .total = 1490},
                         {.cells = std::vector<double>(20, 5), .total = 100},
                         {.cells = {3}, .total = 3}}};
  map.layers[0].cells[0] = 500;
  EXPECT_EQ(colourCeilingOf(map).people, 10);
  EXPECT_EQ(colourCeilingOf(map).partOfGroup, 0.05);
}

TEST(Histogram, HoldsEveryoneWhateverTheValues) {
  for (const std::vector<double>& values : std::vector<std::vector<double>>{
           {0}, {7}, {-1.7e308, 1.7e308}, {1e-300, 2e-300}, {1e15, 1e15 + 1}, {0.1, 0.1 + 1e-16}}) {
    const Histogram histogram = histogramOfValues(values);
    const std::vector<double>& cells = histogram.layers[0].cells;
    EXPECT_EQ(std::accumulate(cells.begin(), cells.end(), 0.0), values.size()) << values[0];
    EXPECT_LT(histogram.axis.edges.range().low, histogram.axis.edges.range().high) << values[0];
  }
}

TEST(Heatmap, AgreesWithCountingByHand) {
  for (unsigned seed = 0; seed < 6; ++seed) {
    const Crowd crowd(seed);
    const Heatmap map = heatmapOf(crowd.pool, crowd.request.pool, 2, 1);
    for (int cell = 0; cell < map.x.bins() * map.y.bins(); ++cell) {
      const Totals expected = crowd.count([&](const Person& person) {
        return inBin(person.scores[2], map.x, cell % map.x.bins()) &&
               inBin(person.scores[1], map.y, cell / map.x.bins());
      });
      EXPECT_NEAR(map.layers[0].cells[cell], expected.focus, 1e-6);
      EXPECT_NEAR(map.layers[1].cells[cell], expected.all - expected.focus, 1e-6);
    }
  }
}

TEST(Sweep, AgreesWithCountingEachPairOfCutoffs) {
  std::map<SweepVerdict, int> seen;
  for (unsigned seed = 0; seed < 12; ++seed) {
    const Crowd crowd(seed);
    const Rule comparisons = parseRule(seed < 6 ? "a > 0 and b < 1" : "a >= 0 and b <= 1");
    const auto cutoffs = [&](unsigned score) {
      return cutoffAxis(axisOf(crowd.pool.scores[score]), comparisons, {}, 20);
    };
    const SweepSpec spec{cutoffs(seed / 3 % 2),
                         cutoffs(1 - seed / 3 % 2),
                         parseRule("c >= 1"),
                         {.goal = {.target = 0.4}, .limits = {.seats = Range{10, 60}}}};
    const Sweep sweep = sweepCutoffs(crowd.pool, spec);
    for (int x = 0; x < spec.x.stops.count; ++x) {
      for (int y = 0; y < spec.y->stops.count; ++y) {
        const Totals expected = crowd.selectedBy(spec.y->applied(spec.x.applied(spec.held, x), y));
        ASSERT_NEAR(sweep.at(x, y).selected, expected.all, 1e-6);
        SweepVerdict verdict = SweepVerdict::MissesTarget;
        if (expected.all > 0 && std::abs(expected.focus / expected.all - 0.4) < 0.05 + 1e-10) {
          verdict =
              spec.question.limits.seats->contains(expected.all) ? SweepVerdict::Qualifies : SweepVerdict::BreaksLimit;
        }
        ASSERT_EQ(sweep.at(x, y).verdict, verdict);
        ++seen[verdict];
      }
    }
  }
  EXPECT_EQ(seen.size(), 3);
}

TEST(Sweep, JudgesEachPairAsTheRuleItselfIsJudged) {
  std::set<std::vector<LimitKind>> seen;
  for (unsigned seed = 0; seed < 4; ++seed) {
    Crowd crowd(seed);
    Request& request = crowd.request;
    request.pool.outcome = "c";
    request.current = parseRule("a >= 20");
    request.aim.goal = seed % 2 == 0 ? GoalKind::ImpactRatio : GoalKind::Share;
    request.limits = {.size = {0.5, 1.5},
                      .minImpactRatio = 0.7,
                      .requirement = parseRule("a >= 0"),
                      .maxDropped = 30,
                      .noLowerOutcome = true};
    const Pool pool = buildPool(crowd.pool.origin->table, request);
    const auto cutoffs = [&](unsigned score) { return cutoffAxis(axisOf(pool.scores[score]), {}, {}, 20); };
    const SweepSpec spec{cutoffs(0), cutoffs(1), {}, questionOfSweep(request, false)};
    const Sweep sweep = sweepCutoffs(pool, spec);
    for (int x = 0; x < spec.x.stops.count; ++x) {
      for (int y = 0; y < spec.y->stops.count; ++y) {
        const RuleFigures figures = measureRule(pool, request, spec.y->applied(spec.x.applied({}, x), y));
        if (figures.selected == 0) continue;
        ASSERT_EQ(sweep.at(x, y).unmet, figures.unmet);
        ASSERT_EQ(sweep.at(x, y).verdict == SweepVerdict::Qualifies, figures.unmet.empty());
        seen.insert(figures.unmet);
      }
    }
  }
  EXPECT_GT(seen.size(), 12);
}

TEST(Sweep, GivesTheStretchesWhereTheTargetIsMet) {
  const Request request{.pool = {.group = "group", .focus = {"in"}, .scores = {"x"}}};
  const Pool pool = buildPool(parseTable("x,group\n1,out\n2,out\n3,in\n4,out\n5,in\n6,out\n"), request);
  // The shares from x >= 1 to x >= 6 are 1/3, 2/5, 1/2, 1/3, 1/2 and 0.
  const SweepSpec spec{.x = cutoffAxis(axisOf(pool.scores[0]), {}, {}, 100),
                       .question = {.goal = {.target = 0.45}, .limits = {.seats = Range{3, 6}}}};
  EXPECT_THAT(stretchesOf(sweepCutoffs(pool, spec)), testing::ElementsAre(Stretch{{2, 3}, SweepVerdict::Qualifies},
                                                                          Stretch{{5, 5}, SweepVerdict::BreaksLimit}));

  Monitor monitor;
  monitor.cancel();
  EXPECT_THROW(sweepCutoffs(pool, spec, monitor), Cancelled);
}

}  // namespace
}  // namespace greenline
