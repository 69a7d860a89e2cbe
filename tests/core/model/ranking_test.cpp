#include "core/model/ranking.h"

#include <gmock/gmock.h>

#include <random>
#include <tuple>

#include "core/model/substitute_wording.h"

namespace greenline {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Candidate candidateOf(std::string name, double similarity, std::optional<double> share) {
  Candidate candidate;
  candidate.name = std::move(name);
  candidate.similarity = similarity;
  candidate.share = share;
  return candidate;
}

std::vector<std::string> namesOf(const std::vector<Candidate>& candidates) {
  std::vector<std::string> names(candidates.size());
  std::ranges::transform(candidates, names.begin(), &Candidate::name);
  return names;
}

// In whole numbers, so that the expected answer owes nothing to floating point.
struct WholeCandidate {
  int distance;
  int miss;
  std::string name;

  auto operator<=>(const WholeCandidate&) const = default;
};

TEST(Ranking, AgreesWithTheDefinitionsOnRandomLists) {
  std::mt19937 random(3);
  for (int trial = 0; trial < 500; ++trial) {
    const int target = static_cast<int>(random() % 21);
    const int allowed = static_cast<int>(random() % 4);
    std::vector<Candidate> candidates;
    std::vector<WholeCandidate> measured;
    for (int index = 0; index < 12; ++index) {
      const int distance = index == 0 ? 0 : 1 + static_cast<int>(random() % 4);
      const int share = static_cast<int>(random() % 25);
      const std::string name = std::to_string(random() % 10) + "-" + std::to_string(index);
      candidates.push_back(candidateOf(name, 1 - distance / 4.0, std::nullopt));
      candidates.back().unrelated = distance == 4;
      if (share > 20) continue;
      candidates.back().share = share / 20.0;
      measured.push_back({distance, std::abs(share - target), name});
    }
    std::ranges::sort(measured);
    std::vector<std::string> frontier, suggestions;
    std::optional<WholeCandidate> closest;
    for (const WholeCandidate& one : measured) {
      const auto beats = [&](const WholeCandidate& other) { return other < one && other.miss <= one.miss; };
      if (std::ranges::none_of(measured, beats)) frontier.push_back(one.name);
      if (one.distance == 4) continue;
      if (one.miss <= allowed) suggestions.push_back(one.name);
      if (!closest || one.miss < closest->miss) closest = one;
    }

    const Ranking ranking = rankCandidates(candidates.front(), {candidates.begin() + 1, candidates.end()},
                                           Goal({target / 20.0, 1 - allowed / 20.0}, 0));
    ASSERT_EQ(namesOf(ranking.frontier), frontier);
    ASSERT_EQ(namesOf(ranking.suggestions), suggestions);
    ASSERT_EQ(ranking.status, suggestions.empty() ? Status::Unreachable : Status::Optimal);
    ASSERT_EQ(ranking.closest ? ranking.closest->name : "", suggestions.empty() && closest ? closest->name : "");
  }
}

TEST(Ranking, TiesWithinABillionthGoToTheNameInByteOrder) {
  const Ranking ranking =
      rankCandidates(candidateOf("now", 1, 0.1), {candidateOf("a", 0.5, 0.5), candidateOf("B", 0.5, 0.5 + 1e-10)}, {});
  EXPECT_THAT(namesOf(ranking.suggestions), ElementsAre("B", "a"));
  EXPECT_THAT(namesOf(ranking.frontier), ElementsAre("now", "B"));
}

TEST(Ranking, TheCurrentCriterionComesFirstButCanBeDominated) {
  const Ranking ranking = rankCandidates(candidateOf("now", 1, 0.46), {candidateOf("twin", 1, 0.5)}, {});
  EXPECT_THAT(namesOf(ranking.suggestions), ElementsAre("now", "twin"));
  EXPECT_THAT(namesOf(ranking.frontier), ElementsAre("twin"));
}

TEST(SubstituteWording, SaysWhichComesClosestWhenNoneMeetsTheTarget) {
  Substitutes answer;
  answer.focus = "women";
  static_cast<Ranking&>(answer) = rankCandidates(candidateOf("Cooks", 1, 0.1), {candidateOf("Bakers", 0.5, 0.3)}, {});
  EXPECT_EQ(outcomeSentence(answer),
            "Target: 45.0% to 55.0% women. No related occupation meets it. The closest is Bakers, at 30.0%.");
  EXPECT_THAT(substituteSentence(answer, answer.featured()), HasSubstr("from Cooks (10.0% women)"));
}

}  // namespace
}  // namespace greenline
