#include "core/occupations/onet/onet.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "core/base/format.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/occupations/onet/onet_files.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

using OnetTables = std::map<OnetTable, std::vector<Table>>;

OnetTables readTables(const OnetFiles& files, const Monitor& monitor) {
  using enum OnetTable;
  // The largest come first, so that the threads end together.
  const std::vector kinds{Skills, Knowledge, AlternateTitles, Related, ReportedTitles, JobZones, Occupations};
  OnetTables tables;
  for (const OnetTable kind : kinds) tables[kind];
  std::atomic<std::size_t> next = 0;
  inParallel(std::min(threadCount(), static_cast<int>(kinds.size())), [&](int /*thread*/) {
    for (std::size_t at = next++; at < kinds.size(); at = next++) tables.at(kinds[at]) = files.read(kinds[at], monitor);
  });
  return tables;
}

std::vector<std::string> noticesOfAbsent(const OnetTables& tables) {
  using enum OnetTable;
  std::vector<std::string> absent;
  for (const auto& [kind, what] : {std::pair(AlternateTitles, "alternate titles"),
                                   {Related, "related occupations"},
                                   {JobZones, "job zones"},
                                   {Skills, "skills"},
                                   {Knowledge, "knowledge"}}) {
    if (tables.at(kind).empty()) absent.emplace_back(what);
  }
  if (absent.empty()) return {};
  return {fmt::format("This copy of O*NET has no table of {}. The whole database is at {}.",
                      listOfNames(absent, " or "), kOnetAddress)};
}

int wholeNumberAt(const Table& table, std::size_t row, std::size_t column, int most) {
  const auto number = parseNumber(trimmed(table.cell(row, column)));
  if (number && *number >= 1 && *number <= most && *number == std::floor(*number)) return static_cast<int>(*number);
  throw DataError(fmt::format("{}: {} is \"{}\", but must be a whole number from 1 to {}. Download O*NET again.",
                              table.placeOf(row), table.columnNames()[column], excerpt(table.cell(row, column)), most));
}

}  // namespace

Onet::Onet(const std::string& path, const Hierarchy& hierarchy, const Workforce& workforce, TitleIndex& titles,
           const Monitor& monitor)
    : related_(workforce.occupations().size()),
      typicallyRelated_(related_.size()),
      jobZones_(workforce.occupations().size()) {
  const OnetFiles files(path);
  hash_ = files.hash(monitor);
  const OnetTables tables = readTables(files, monitor);
  if (files.hash(monitor) != hash_) {
    throw DataError(path + " changed while it was being read. Open it again once it is complete.");
  }
  credit_ = files.releaseName() + ": US Department of Labor (USDOL/ETA), CC BY 4.0.";
  notices_ = noticesOfAbsent(tables);

  OnetCodes codes(hierarchy, workforce);
  for (const Table& table : tables.at(OnetTable::AlternateTitles)) codes.countTitles(table);
  for (const Table& table : tables.at(OnetTable::Related)) readRelated(table, codes);
  for (const Table& table : tables.at(OnetTable::JobZones)) readJobZones(table, codes);
  for (const Table& table : tables.at(OnetTable::Skills)) skills_.add(table, codes);
  for (const Table& table : tables.at(OnetTable::Knowledge)) knowledge_.add(table, codes);
  for (const OnetTable kind : {OnetTable::Occupations, OnetTable::ReportedTitles, OnetTable::AlternateTitles}) {
    monitor.throwIfCancelled();
    for (const Table& table : tables.at(kind)) titles.addTitles(table, hierarchy, workforce);
  }
  if (const int unknown = codes.unknownCount()) {
    notices_.push_back(fmt::format("{} of O*NET's {} occupations are not used, because the hierarchy lacks their code.",
                                   formatCount(unknown), formatCount(codes.count())));
  }
}

bool Onet::isRelatedInPart(int occupation, int other) const {
  // Of some occupations O*NET describes only specialities, which must then speak for them.
  const std::set<int>& typical = typicallyRelated_[occupation];
  return related_[occupation].contains(other) && !typical.empty() && !typical.contains(other);
}

void Onet::readRelated(const Table& table, OnetCodes& codes) {
  const std::size_t fromColumn = columnCalled(table, {kOnetCodeHeading});
  const std::size_t toColumn = columnCalled(table, {"Related O*NET-SOC Code"});
  const std::size_t places = columnCalled(table, {"Index"});
  hasRelated_ = true;
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    const int place = wholeNumberAt(table, row, places, kPlaceOfUnrelated - 1);
    const int fromCode = codes.codeAt(table, row, fromColumn);
    const int toCode = codes.codeAt(table, row, toColumn);
    for (const int from : codes.occupationsOf(fromCode)) {
      for (const int to : codes.occupationsOf(toCode)) {
        if (from == to) continue;
        int& best = related_[from].emplace(to, place).first->second;
        best = std::min(best, place);
        if (codes.isTypical(fromCode, from) && codes.isTypical(toCode, to)) typicallyRelated_[from].insert(to);
      }
    }
  }
}

void Onet::readJobZones(const Table& table, OnetCodes& codes) {
  const std::size_t codeColumn = columnCalled(table, {kOnetCodeHeading});
  const std::size_t zones = columnCalled(table, {"Job Zone"});
  std::map<int, double> zoneOfCode;
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    zoneOfCode[codes.codeAt(table, row, codeColumn)] = wholeNumberAt(table, row, zones, kHighestJobZone);
  }
  std::ranges::transform(codes.byOccupation(zoneOfCode), jobZones_.begin(), [](std::optional<double> mean) {
    return mean ? std::optional(static_cast<int>(std::lround(*mean))) : std::nullopt;
  });
}

}  // namespace greenline
