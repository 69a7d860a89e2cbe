#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/monitor.h"
#include "core/table/table.h"

namespace greenline {

inline constexpr std::string_view kOnetAddress = "https://www.onetcenter.org/database.html";

enum class OnetTable { Occupations, AlternateTitles, ReportedTitles, Related, JobZones, Skills, Knowledge };

// Finds the tables of an O*NET database in a folder or a zip archive, as workbooks or as text. Any thread may read it.
class OnetFiles {
 public:
  // Throws DataError if the path holds no database, or several.
  explicit OnetFiles(std::string path);

  // A kind may have no table, or several: since release 30.3 the skills come in two. Throws DataError and Cancelled.
  std::vector<Table> read(OnetTable kind, const Monitor& monitor) const;
  // Gives text such as "O*NET 29.3 Database", with no number if the database does not state one.
  std::string releaseName() const;
  // Lists the files on the disk that hold the tables.
  std::vector<std::string> files() const;
  // Changes whenever a table does, and not with the folder's name or its other files.
  std::string hash(const Monitor& monitor) const;

 private:
  std::string readMe() const;

  std::string path_;
  bool zipped_;
  // Maps each table's name, as O*NET spells it, to its file or its entry of the archive.
  std::map<std::string_view, std::string> places_;
  std::optional<std::string> readMePlace_;
};

// Lists the files that would be read for a database at the path, without opening them.
std::vector<std::string> onetFilesAt(const std::string& path);
// Returns the folder of a file that is named like one of O*NET's tables, and any other path as it is.
std::string onetHolding(const std::string& path);
// Says whether the path is a folder or an archive with O*NET's tables, or one of those tables.
bool holdsOnet(const std::string& path);

}  // namespace greenline
