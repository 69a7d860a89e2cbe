#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/hashes.h"
#include "core/base/monitor.h"
#include "core/occupations/onet/onet.h"
#include "core/occupations/request.h"
#include "core/occupations/title_index.h"
#include "core/occupations/wages.h"

namespace greenline {

// Holds the tables behind an OccupationWork, read and checked against each other. Nothing is cached, so any number of
// threads may call its const functions, and those of its tables, at once.
struct OccupationData {
  // Throws DataError and Cancelled.
  explicit OccupationData(const OccupationWork& work, const Monitor& monitor = {});

  // Returns the occupations that a name, a title or a code may stand for.
  std::vector<TitleMatch> meaningsOf(std::string_view text) const;
  // Returns the occupation that a title or code stands for, or an example to start from if `text` is empty. Throws
  // UsageError if there is none, or, listing the choices, if there are several or the match is unsure.
  int occupationCalled(std::string_view text) const;
  // Gives text such as "15-1242, 15-1243".
  std::string codesOf(int occupation) const;

  std::vector<std::string> notices;
  std::vector<std::string> credits;
  Hashes hashes;
  Hierarchy hierarchy;
  Workforce workforce;
  TitleIndex titles;
  std::optional<Onet> onet;
  std::optional<Wages> wages;
  std::vector<std::vector<std::string>> searchTitles;  // There is a list for each occupation.
};

// Says whether the first meaning can be taken without asking.
bool isSettled(const std::vector<TitleMatch>& meanings);
// Gives the notice that a title was read as an occupation of another name.
std::string takenToMean(std::string_view title, std::string_view occupation);

// Says which of the tables a file is, by its columns or, for O*NET, by its contents. Throws DataError if it is none of
// them.
DataSource OccupationWork::*roleAmongOccupationTables(const DataSource& source, const Monitor& monitor = {});

}  // namespace greenline
