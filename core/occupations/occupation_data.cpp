#include "core/occupations/occupation_data.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/occupation_wording.h"
#include "core/occupations/occupation_sheets.h"
#include "core/occupations/onet/onet_files.h"
#include "core/occupations/search_titles.h"
#include "core/table/cells/contents.h"
#include "core/table/load.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

constexpr std::string_view kExampleOccupation = "Computer programmers";
constexpr std::size_t kMostChoices = 25;

// The notices and hashes of `data` are made before its tables, so they can be added to here.
Table loadOr(const char* builtin, const DataSource& source, OccupationData& data, const Monitor& monitor) {
  Table table = loadReferenceTable(source, builtin, data.hashes, monitor);
  std::ranges::copy(table.notices(), std::back_inserter(data.notices));
  return table;
}

Workforce workforceOf(const OccupationWork& work, OccupationData& data, const Monitor& monitor) {
  try {
    const Table table = loadOr("workforce_cps.csv", work.workforce, data, monitor);
    return readSheet(table, workforceSheet(), [&] { return Workforce(table, data.hierarchy); });
  } catch (const DataError&) {
    if (!work.workforce.empty()) throw;
    throw DataError(fmt::format(
        "The built-in workforce figures use the codes of the 2018 SOC, and {} has others. Give a workforce table to "
        "go with it.",
        fileNameOf(work.hierarchy)));
  }
}

}  // namespace

OccupationData::OccupationData(const OccupationWork& work, const Monitor& monitor)
    : hierarchy(loadOr("soc2018.csv", work.hierarchy, *this, monitor)),
      workforce(workforceOf(work, *this, monitor)),
      titles(hierarchy, workforce),
      searchTitles(searchTitlesOf(work, hierarchy, workforce)) {
  std::ranges::copy(workforce.notices(), std::back_inserter(notices));
  titles.addCommonTitles(hierarchy, workforce);
  if (!work.titles.empty()) {
    const Table table = loadOr("", work.titles, *this, monitor);
    const auto add = [&] { return titles.addTitles(table, hierarchy, workforce); };
    if (const std::size_t passedOver = readSheet(table, titlesSheet(), add)) {
      notices.push_back(fmt::format("{}: {} of {} titles are not searched, because the hierarchy lacks their code.",
                                    table.name(), passedOver, table.rowCount()));
    }
  }
  credits = {work.workforce.empty()
                 ? "Workforce: US Bureau of Labor Statistics, Current Population Survey, table 11, 2025."
                 : "Workforce: " + fileNameOf(work.workforce) + ".",
             work.hierarchy.empty() ? "Hierarchy: 2018 Standard Occupational Classification (SOC)."
                                    : "Hierarchy: " + fileNameOf(work.hierarchy) + "."};
  if (!work.onet.empty()) {
    onet.emplace(work.onet.path, hierarchy, workforce, titles, monitor);
    hashes[work.onet.path] = onet->hash();
    std::ranges::copy(onet->notices(), std::back_inserter(notices));
    credits.push_back(onet->credit());
  }
  if (!work.wages.empty()) {
    const Table table = loadReferenceTable(Wages::withItsMarks(work.wages), "", hashes, monitor);
    // The published workbook always has further sheets, which is not worth saying at every start.
    std::ranges::remove_copy_if(table.notices(), std::back_inserter(notices),
                                [](const std::string& notice) { return notice.starts_with(kSheetNoticeOpening); });
    wages.emplace(table, hierarchy, workforce);
    credits.push_back(wages->credit());
  }
}

std::vector<TitleMatch> OccupationData::meaningsOf(std::string_view text) const {
  if (const auto named = workforce.find(text)) return {{*named, workforce.occupations()[*named].name}};
  return titles.meanings(text);
}

int OccupationData::occupationCalled(std::string_view text) const {
  if (text.empty()) return workforce.find(kExampleOccupation).value_or(0);
  const std::vector<TitleMatch> meanings = meaningsOf(text);
  if (isSettled(meanings)) return meanings.front().occupation;
  if (meanings.empty()) {
    throw UsageError(fmt::format("No occupation matches \"{}\". Try fewer words, another title or a code.", text));
  }
  std::string message =
      meanings.size() == 1
          ? fmt::format("\"{}\" is not a known title. If this is the job, give its title or code:", text)
          : fmt::format("\"{}\" is ambiguous: it matches {} occupations. Choose one by its title or code:", text,
                        meanings.size());
  for (const TitleMatch& match : std::span(meanings).first(std::min(meanings.size(), kMostChoices))) {
    message += fmt::format("\n  {} ({})", workforce.occupations()[match.occupation].name, codesOf(match.occupation));
  }
  if (meanings.size() > kMostChoices) message += fmt::format("\n  and {} more", meanings.size() - kMostChoices);
  throw UsageError(message);
}

std::string OccupationData::codesOf(int occupation) const {
  std::vector<std::string> codes;
  for (const int leaf : workforce.occupations()[occupation].leaves) codes.push_back(hierarchy[leaf].code);
  return codesText(codes);
}

bool isSettled(const std::vector<TitleMatch>& meanings) {
  return meanings.size() == 1 && meanings.front().sure;
}

std::string takenToMean(std::string_view title, std::string_view occupation) {
  return fmt::format("\"{}\" is taken to mean \"{}\".", title, occupation);
}

DataSource OccupationWork::*roleAmongOccupationTables(const DataSource& source, const Monitor& monitor) {
  if (holdsOnet(source.path)) return &OccupationWork::onet;
  const Table table = loadTable(source, monitor);
  if (Wages::isHeldBy(table)) return &OccupationWork::wages;
  if (Hierarchy::isHeldBy(table)) return &OccupationWork::hierarchy;
  if (table.findColumn("occupation")) return &OccupationWork::workforce;
  if (TitleIndex::holdsTitles(table)) return &OccupationWork::titles;
  throw DataError(fmt::format(
      "{} is not a hierarchy (code, title, parent), a workforce table (occupation, soc_codes, employed_thousands, "
      "pct_women), a list of titles (soc_code, title) or a wage table (OCC_CODE, A_MEDIAN). Its columns are {}. "
      "If your headings differ, open it under Your own tables and match the columns.",
      table.name(), quotedList(table.columnNames())));
}

}  // namespace greenline
