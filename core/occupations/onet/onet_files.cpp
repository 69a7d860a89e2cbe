#include "core/occupations/onet/onet_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <regex>
#include <set>

#include "core/base/files.h"
#include "core/base/hashes.h"
#include "core/base/text.h"
#include "core/table/load.h"
#include "core/table/packed/zip_archive.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

namespace fs = std::filesystem;

constexpr std::pair<std::string_view, OnetTable> kOnetTables[] = {
    {"Occupation Data", OnetTable::Occupations},
    {"Alternate Titles", OnetTable::AlternateTitles},
    {"Job Titles", OnetTable::AlternateTitles},
    {"Sample of Reported Titles", OnetTable::ReportedTitles},
    {"Related Occupations", OnetTable::Related},
    {"Job Zones", OnetTable::JobZones},
    {"Skills", OnetTable::Skills},
    {"Essential Skills", OnetTable::Skills},
    {"Transferable Skills", OnetTable::Skills},
    {"Knowledge", OnetTable::Knowledge},
};
constexpr std::size_t kReadMeBytes = 4096;

std::optional<std::string_view> tableNamedBy(const std::string& place) {
  const fs::path file = pathOf(place);
  const std::string extension = folded(textOf(file.extension()));
  if (extension != ".xlsx" && extension != ".txt" && extension != ".csv") return std::nullopt;
  for (const auto& [name, kind] : kOnetTables) {
    if (headingKey(textOf(file.stem())) == headingKey(name)) return name;
  }
  return std::nullopt;
}

// Unpacking often puts the published folder inside another, so the folders inside are tried if this one has no table.
std::vector<std::string> filesOfFolder(const fs::path& folder, bool lookInside) {
  std::vector<std::string> files;
  std::vector<fs::path> inner;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.is_directory(ignored)) inner.push_back(entry.path());
    if (entry.is_regular_file(ignored)) files.push_back(textOf(entry.path()));
  }
  if (!lookInside || std::ranges::any_of(files, [](const auto& file) { return tableNamedBy(file).has_value(); })) {
    return files;
  }
  for (const fs::path& path : inner) std::ranges::copy(filesOfFolder(path, false), std::back_inserter(files));
  return files;
}

ZipArchive archiveAt(const std::string& path) {
  return ZipArchive::fromFile({.path = path, .name = textOf(pathOf(path).filename())});
}

std::vector<std::string> placesIn(const std::string& path, bool zipped) {
  if (std::error_code ignored; !fs::exists(pathOf(path), ignored)) {
    throw DataError(path + " was not found: there is no such file or folder. Check where the O*NET database is.");
  }
  if (!zipped) return filesOfFolder(pathOf(path), true);
  return folded(path).ends_with(".zip") ? archiveAt(path).entries() : std::vector<std::string>();
}

bool isNoFolder(const std::string& path) {
  std::error_code ignored;
  return !fs::is_directory(pathOf(path), ignored);
}

}  // namespace

OnetFiles::OnetFiles(std::string path) : path_(std::move(path)), zipped_(isNoFolder(path_)) {
  std::vector<std::string> places = placesIn(path_, zipped_);
  std::ranges::sort(places);
  std::set<std::string> folders;
  for (const std::string& place : places) {
    const auto name = tableNamedBy(place);
    if (!name) continue;
    places_.emplace(*name, place);
    folders.insert(textOf(pathOf(place).parent_path()));
  }
  if (folders.size() > 1) {
    throw DataError(fmt::format("{} holds O*NET's tables in several folders: {}. Choose one of them.", path_,
                                quotedList(std::vector(folders.begin(), folders.end()))));
  }
  if (places_.empty()) {
    throw DataError(
        fmt::format("{} holds none of O*NET's tables, such as Related Occupations.xlsx or Job Zones.txt. Download the "
                    "database in Excel or text format from {}, and choose that zip file or its folder.",
                    path_, kOnetAddress));
  }
  for (const std::string& place : places) {
    const fs::path file = pathOf(place);
    if (folders.contains(textOf(file.parent_path())) && headingKey(textOf(file.filename())) == "read_me.txt") {
      readMePlace_ = place;
    }
  }
}

std::vector<Table> OnetFiles::read(OnetTable kind, const Monitor& monitor) const {
  std::vector<Table> tables;
  for (const auto& [name, itsKind] : kOnetTables) {
    if (itsKind != kind || !places_.contains(name)) continue;
    const std::string& place = places_.at(name);
    DataSource source{.path = zipped_ ? path_ : place};
    if (zipped_) source.options.sheet = place;
    if (folded(place).ends_with(".txt")) source.options.separator = '\t';
    try {
      tables.push_back(loadTable(source, monitor));
    } catch (const DataError& error) {
      if (!zipped_) throw;
      throw DataError(fmt::format("{}: {}", place, error.what()));
    }
  }
  return tables;
}

std::string OnetFiles::readMe() const {
  std::string head;
  if (!readMePlace_) return head;
  if (zipped_) {
    archiveAt(path_).unpack(*readMePlace_, [&](std::string_view block, double /*fractionDone*/) {
      head += block.substr(0, kReadMeBytes - head.size());
    });
    return head;
  }
  head.resize(kReadMeBytes);
  head.resize(std::ifstream(pathOf(*readMePlace_), std::ios::binary).read(head.data(), kReadMeBytes).gcount());
  return head;
}

std::string OnetFiles::releaseName() const {
  const std::string text = readMe();
  std::smatch found;
  return std::regex_search(text, found, std::regex(R"(O\*NET \d{1,3}\.\d{1,2} Database)")) ? found.str()
                                                                                           : "O*NET Database";
}

std::vector<std::string> OnetFiles::files() const {
  if (zipped_) return {path_};
  std::vector<std::string> files;
  files.reserve(places_.size());
  for (const auto& [name, place] : places_) files.push_back(place);
  return files;
}

std::string OnetFiles::hash(const Monitor& monitor) const {
  if (zipped_) return hashOfFile(path_, monitor);
  Sha256 hash;
  for (const auto& [name, place] : places_) hash.add(fmt::format("{}  {}\n", hashOfFile(place, monitor), name));
  return hash.finish();
}

std::vector<std::string> onetFilesAt(const std::string& path) {
  if (path.empty()) return {};
  if (isNoFolder(path)) return {path};
  try {
    return OnetFiles(path).files();
  } catch (const DataError&) {
    return {};
  }
}

std::string onetHolding(const std::string& path) {
  if (!isNoFolder(path) || !tableNamedBy(path)) return path;
  const fs::path folder = pathOf(path).parent_path();
  return folder.empty() ? "." : textOf(folder);
}

bool holdsOnet(const std::string& path) {
  try {
    // A lone "Job Titles.csv" or "Skills.xlsx" is more likely the user's own table.
    const OnetFiles files(onetHolding(path));
    return onetHolding(path) == path || files.files().size() > 2;
  } catch (const DataError&) {
    return false;
  }
}

}  // namespace greenline
