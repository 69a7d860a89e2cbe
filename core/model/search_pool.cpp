#include "core/model/search_pool.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/format.h"
#include "core/base/text.h"

namespace greenline {
namespace {

constexpr std::size_t kMostAdditions = 3;
// A smaller move would not show in a share with one decimal.
constexpr double kLeastMove = 0.001;

bool isMeasured(const Candidate& candidate) {
  return candidate.share && candidate.size > 0;
}

std::optional<double> pooledShare(const std::vector<Candidate>& members, const Candidate* extra = nullptr) {
  double workers = 0;
  double inFocus = 0;
  const auto count = [&](const Candidate& member) {
    if (!isMeasured(member)) return;
    workers += *member.size;
    inFocus += *member.size * *member.share;
  };
  std::ranges::for_each(members, count);
  if (extra) count(*extra);
  return workers > 0 ? std::optional(inFocus / workers) : std::nullopt;
}

std::vector<PoolAddition> bestAdditionsTo(const SearchPool& pool, const Substitutes& answer) {
  const Goal& goal = answer.goal;
  if (!pool.share || goal.isMetBy(goal.diversity(*pool.share))) return {};
  std::vector<PoolAddition> additions;
  // An occupation past the target can move the pool further than one at it, so every candidate is tried.
  for (const Candidate& candidate : answer.candidates) {
    const auto share = pool.shareWith(candidate);
    if (!share || !isPlausible(candidate)) continue;
    if (goal.diversity(*share) - goal.diversity(*pool.share) >= kLeastMove)
      additions.push_back({candidate.name, *share});
  }
  std::ranges::stable_sort(additions, std::greater(), [&](const auto& added) { return goal.diversity(added.share); });
  additions.resize(std::min(additions.size(), kMostAdditions));
  return additions;
}

}  // namespace

std::optional<double> SearchPool::shareWith(const Candidate& candidate) const {
  const bool isMember = std::ranges::count(members, candidate.name, &Candidate::name) > 0;
  return share && isMeasured(candidate) && !isMember ? pooledShare(members, &candidate) : std::nullopt;
}

std::string SearchPool::booleanSearch() const {
  std::vector<std::string> phrases;
  for (const Candidate& member : members) {
    for (std::string title : member.occupation.searchTitles) {
      // Search engines have no way to put a quotation mark inside a phrase.
      std::erase(title, '"');
      const std::string phrase = '"' + withoutControls(title) + '"';
      if (!isListed(phrases, phrase)) phrases.push_back(phrase);
    }
  }
  return fmt::format("({})", fmt::join(phrases, " OR "));
}

SearchPool searchPoolOf(const Substitutes& answer, const std::vector<std::string>& chosen) {
  SearchPool pool;
  pool.members = answer.comparison(chosen);
  for (const Candidate& member : pool.members) {
    if (member.size) pool.workers = pool.workers.value_or(0) + *member.size;
    if (!isMeasured(member)) pool.unmeasured.push_back(member.name);
  }
  pool.share = pooledShare(pool.members);
  pool.bestAdditions = bestAdditionsTo(pool, answer);
  return pool;
}

std::string searchPoolSentence(const Substitutes& answer, const SearchPool& pool) {
  const std::size_t added = pool.members.size() - 1;
  const std::string opening = added == 0 ? "The search" : fmt::format("With {} added, the search", added);
  if (!pool.workers) return opening + " has no figures, for want of a count of workers.";
  const std::string reach = fmt::format("{} reaches {} workers", opening, formatCount(*pool.workers));
  if (!pool.share) return reach + ", with no published share.";
  const std::string share = formatPercent(*pool.share) + " " + answer.focus;
  std::string sentence =
      added > 0 && isMeasured(answer.current)
          ? fmt::format("{} and goes from {} to {}.", reach, formatPercent(*answer.current.share), share)
          : fmt::format("{}, {}.", reach, share);
  if (pool.unmeasured.empty()) return sentence;
  return fmt::format("{} That share leaves out {}, for want of figures.", sentence, listOfNames(pool.unmeasured));
}

std::string additionSentence(const Substitutes& answer, const SearchPool& pool, const Candidate& candidate) {
  const std::optional<double> share = pool.shareWith(candidate);
  if (!share || !pool.share) return {};
  return fmt::format("Adding its {} workers takes the search from {} to {} {}.",
                     formatCount(candidate.size.value_or(0)), formatPercent(*pool.share), formatPercent(*share),
                     answer.focus);
}

std::string bestAdditionsSentence(const SearchPool& pool) {
  if (pool.bestAdditions.empty()) return {};
  std::vector<std::string> texts(pool.bestAdditions.size());
  std::ranges::transform(pool.bestAdditions, texts.begin(), [](const PoolAddition& addition) {
    return fmt::format("{} (to {})", addition.name, formatPercent(addition.share));
  });
  return fmt::format("Adding one of these would move it most: {}.", fmt::join(texts, "; "));
}

}  // namespace greenline
