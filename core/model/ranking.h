#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/hashes.h"
#include "core/model/answer.h"
#include "core/model/occupation_detail.h"

namespace greenline {

// A candidate is one criterion of a finite list: an occupation or a search query.
struct Candidate : Standing {
  std::string name;
  int distance = 0;                 // This is the path length, or the place in a list of related ones.
  std::optional<double> size;       // This counts workers, or labelled results.
  std::optional<double> margin;     // This is the published margin of error of the share.
  bool unrelated = false;           // An unrelated one may be on the frontier, but is never suggested or closest.
  bool noisy = false;               // The share rests on few people or results.
  bool catchAll = false;            // This marks a remainder such as "Managers, all other".
  std::optional<Range> interval{};  // For a query, the share among many more results lies here with 95% confidence.
  OccupationDetail occupation{};

  bool operator==(const Candidate&) const = default;
};

// Says whether O*NET lists it among the first that it relates to the current occupation, with no doubt.
bool isCloselyRelated(const Candidate& candidate);
// Says whether it is near by some measure, with no doubt.
bool isNear(const Candidate& candidate);
// Says whether a recruiter could take the occupation for a substitute: it is near, and a real job.
bool isPlausible(const Candidate& candidate);

enum class Merit { MeetsTarget, MoreDiverse, NoMoreDiverse, Unrelated, NoFigure };

struct Ranking : Answer<Candidate> {
  // The current criterion leads. The others follow by similarity, diversity and name, even those with no figure.
  std::vector<Candidate> candidates;

  // Returns null if no candidate has that name.
  const Candidate* find(std::string_view name) const;
  // Returns the candidate of that name, else the first suggestion, else the closest, else the current criterion.
  const Candidate& featured(std::string_view name = {}) const;
  Merit meritOf(const Candidate& candidate) const;
  bool isMoreDiverse(const Candidate& candidate) const;
};

// Gives each candidate that has a share its diversity, and finds the suggestions and the frontier.
Ranking rankCandidates(Candidate current, std::vector<Candidate> others, const Goal& goal);

enum class CandidateKind { Occupation, Query };

// Holds the whole answer for an occupation or a query, as the commands, the window and the report show it.
struct Substitutes : Ranking {
  CandidateKind kind = CandidateKind::Occupation;
  std::string focus;                 // This reads as in "28% women" or "12% Black".
  int longestDistance = 0;           // Similarity is 0 at this distance.
  std::vector<Candidate> listed;     // These alternatives are worth a row in a table.
  std::vector<Candidate> excluded;   // These are too far away or too small to be candidates.
  std::vector<std::string> credits;  // Show these sources and years wherever the figures are shown.
  std::vector<std::string> notices;
  Hashes hashes;  // These are of the bytes that were read from the user's files.
  // When no related search has results, these are the other queries that do, the most diverse first. They have no
  // similarity, and are not candidates.
  std::vector<Candidate> unranked{};
  // These occupations are the listed ones and every plausible one that is more diverse, even if it misses the target.
  std::vector<Candidate> nearest{};
  Nearness nearness = Nearness::Path;
  bool hasOnet = false;
  bool hasPay = false;

  // Looks among the excluded and the unranked too. Returns null if none has that name.
  const Candidate* findAny(std::string_view name) const;
  // Returns the current criterion, then those of the pinned names that can be compared with it, excluded or not.
  std::vector<Candidate> comparison(const std::vector<std::string>& pinned) const;
  // Returns the alternatives to show to a person, nearest first.
  std::vector<Candidate> forReview() const;
  // Returns so many of those, in the same order. The headliners and those that meet the target are the last to be cut.
  std::vector<Candidate> shortlist(std::size_t most) const;
  // Returns the few nearest occupations that are plausible and more diverse. There are none if the current one meets
  // the target.
  std::vector<Candidate> headliners() const;
  // Returns the one of that name, else the alternative to look at first, else the current criterion.
  Candidate inReview(std::string_view name = {}) const;
};

}  // namespace greenline
