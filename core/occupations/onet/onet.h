#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/base/monitor.h"
#include "core/model/occupation_detail.h"
#include "core/occupations/onet/ratings.h"
#include "core/occupations/title_index.h"

namespace greenline {

// Holds what the O*NET database says of each occupation of a workforce table. It does not change once made, so any
// thread may read it.
class Onet {
 public:
  // O*NET lists 20 related occupations, so similarity would be 0 at this place.
  static constexpr int kPlaceOfUnrelated = 21;

  // Reads a folder or a zip archive, and adds its job titles to `titles`. Throws DataError and Cancelled.
  Onet(const std::string& path, const Hierarchy& hierarchy, const Workforce& workforce, TitleIndex& titles,
       const Monitor& monitor = {});

  bool hasRelated() const { return hasRelated_; }
  // Maps each occupation on the list of `occupation` to its best place there, from 1.
  const std::map<int, int>& relatedTo(int occupation) const { return related_[occupation]; }
  // Says whether `other` is on that list only through a speciality or a rare job of one of the two.
  bool isRelatedInPart(int occupation, int other) const;
  std::optional<int> jobZone(int occupation) const { return jobZones_[occupation]; }
  const Ratings& skills() const { return skills_; }
  const Ratings& knowledge() const { return knowledge_; }

  const std::string& credit() const { return credit_; }
  const std::string& hash() const { return hash_; }
  const std::vector<std::string>& notices() const { return notices_; }

 private:
  void readRelated(const Table& table, OnetCodes& codes);
  void readJobZones(const Table& table, OnetCodes& codes);

  bool hasRelated_ = false;
  std::vector<std::map<int, int>> related_;
  std::vector<std::set<int>> typicallyRelated_;
  std::vector<std::optional<int>> jobZones_;
  Ratings skills_;
  Ratings knowledge_;
  std::string credit_;
  std::string hash_;
  std::vector<std::string> notices_;
};

}  // namespace greenline
