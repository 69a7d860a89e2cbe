#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/ranking.h"

// A recruiter seldom swaps one occupation for another, but searches several at once.
namespace greenline {

struct PoolAddition {
  std::string name;
  double share = 0;  // The pool would have this share with the occupation added.
};

// Holds the current occupation and those chosen beside it, each counted once and weighted by its workers.
struct SearchPool {
  std::vector<Candidate> members;  // The current occupation comes first.
  std::optional<double> workers;
  std::optional<double> share;          // This is taken over the members that have both a share and workers.
  std::vector<std::string> unmeasured;  // These members lack one of the two.
  // Each of these near occupations would move the pool towards the target, the first the most.
  std::vector<PoolAddition> bestAdditions;

  // Returns nothing for a member, and where a figure is lacking.
  std::optional<double> shareWith(const Candidate& candidate) const;
  // Gives the members' titles as in ("web developer" OR "web designer").
  std::string booleanSearch() const;
};

// Passes over any name that the answer does not have.
SearchPool searchPoolOf(const Substitutes& answer, const std::vector<std::string>& chosen);

// Gives, for example, "With 1 added, the search reaches 2,823,000 workers and goes from 20.3% to 25.1% women."
std::string searchPoolSentence(const Substitutes& answer, const SearchPool& pool);
// Says where the pool would go with the candidate added. It is empty for a member, and where a figure is lacking.
std::string additionSentence(const Substitutes& answer, const SearchPool& pool, const Candidate& candidate);
// Names the best additions. It is empty if there are none.
std::string bestAdditionsSentence(const SearchPool& pool);

}  // namespace greenline
