#include "core/occupations/title_index.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/occupations/onet/onet_codes.h"
#include "core/occupations/titles/former_codes.h"
#include "core/occupations/titles/title_choices.h"
#include "core/table/load.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

const std::initializer_list<std::string_view> kTitleHeadings = {"title", "2018 SOC Direct Match Title",
                                                                "2010 SOC Direct Match Title"};

// Beside these columns, O*NET's "Title" only repeats the occupation's name.
std::vector<std::size_t> alternateTitleColumns(const Table& table) {
  std::vector<std::size_t> columns;
  if (!findColumnCalled(table, {kOnetCodeHeading})) return columns;
  for (const std::string_view heading : {"Alternate Title", "Short Title", "Job Title", "Reported Job Title"}) {
    if (const auto column = findColumnCalled(table, {heading})) columns.push_back(*column);
  }
  return columns;
}

// 15-1251, 151251 and O*NET's 15-1251.00 are one code.
std::string bareCode(std::string_view text) {
  std::string code = folded(text);
  if (code.ends_with(".00")) code.resize(code.size() - 3);
  std::erase(code, '-');
  return code;
}

// Puts matches that were typed in full before the others, as the only meanings.
void leadWith(std::vector<TitleMatch> leaders, std::size_t occupations, TitleChoices& choices) {
  if (leaders.empty()) return;
  std::vector<bool> seen(occupations);
  std::vector<TitleMatch> matches;
  const auto take = [&](std::vector<TitleMatch>& from) {
    for (TitleMatch& match : from) {
      if (seen[match.occupation]) continue;
      seen[match.occupation] = true;
      matches.push_back({match.occupation, std::move(match.title), false});
    }
  };
  take(leaders);
  choices.meanings = matches.size();
  matches.front().sure = matches.size() == 1;
  take(choices.matches);
  choices.matches = std::move(matches);
}

std::vector<double> workersOf(const Workforce& workforce) {
  std::vector<double> workers;
  workers.reserve(workforce.occupations().size());
  for (const Occupation& occupation : workforce.occupations()) workers.push_back(occupation.workers.value_or(0));
  return workers;
}

}  // namespace

TitleIndex::TitleIndex(const Hierarchy& hierarchy, const Workforce& workforce) : titles_(workersOf(workforce)) {
  const std::vector<Occupation>& occupations = workforce.occupations();
  for (int at = 0; at < std::ssize(occupations); ++at) titles_.add(occupations[at].name, TitleKind::Occupation, {at});
  for (int entry = Hierarchy::kRoot + 1; entry < hierarchy.size(); ++entry) {
    titles_.add(hierarchy[entry].title, hierarchy.isLeaf(entry) ? TitleKind::Leaf : TitleKind::Group,
                workforce.under(entry));
    codes_.push_back({hierarchy[entry].code, bareCode(hierarchy[entry].code), workforce.under(entry)});
  }
  titles_.weighWords();
}

void TitleIndex::addCommonTitles(const Hierarchy& hierarchy, const Workforce& workforce) {
  const Table table = loadTable({.sample = "common_job_titles.csv"});
  const std::size_t codes = table.column("soc_code");
  const std::size_t titles = table.column("title");
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    const std::string_view code = table.cell(row, codes);
    auto entry = hierarchy.find(code);
    if (!entry) entry = hierarchy.find(socCodeOf2010(code).value_or(code));
    if (entry) titles_.add(table.cell(row, titles), TitleKind::Common, workforce.under(*entry));
  }
  titles_.weighWords();
}

std::size_t TitleIndex::addTitles(const Table& table, const Hierarchy& hierarchy, const Workforce& workforce) {
  const auto onetCodes = findColumnCalled(table, {kOnetCodeHeading});
  const std::size_t codes =
      onetCodes ? *onetCodes : columnCalled(table, {"soc_code", "2018 SOC Code", "2010 SOC Code", "code"});
  std::vector<std::size_t> columns = alternateTitleColumns(table);
  if (columns.empty()) columns.push_back(columnCalled(table, kTitleHeadings));

  std::size_t passedOver = 0;
  for (std::size_t row = 0; row < table.rowCount(); ++row) {
    const std::string_view code = table.cell(row, codes);
    const auto entry = hierarchy.find(onetCodes ? trimmed(code).substr(0, kSocCodeLength) : code);
    if (!entry) {
      ++passedOver;
      continue;
    }
    for (const std::size_t column : columns) {
      const std::string_view title = trimmed(table.cell(row, column));
      // O*NET's text files have "n/a" where there is no short title.
      if (title.empty() || title == "n/a") continue;
      titles_.add(title, onetCodes ? TitleKind::Alternate : TitleKind::Common, workforce.under(*entry));
    }
  }
  titles_.weighWords();
  return passedOver;
}

bool TitleIndex::holdsTitles(const Table& table) {
  return findColumnCalled(table, kTitleHeadings) || !alternateTitleColumns(table).empty();
}

TitleChoices TitleIndex::choices(std::string_view text) const {
  const std::string typedCode = bareCode(text);
  const bool looksLikeCode = typedCode.find_first_of("0123456789") != std::string::npos;
  std::vector<TitleMatch> begun, sameDigits, sameCode, sameTitle;
  for (const auto& [code, bare, occupations] : codes_) {
    if (typedCode.empty() || !bare.starts_with(typedCode)) continue;
    if (bare != typedCode && (!looksLikeCode || occupations.size() != 1)) continue;
    std::vector<TitleMatch>& matches = bare != typedCode ? begun : sameName(code, text) ? sameCode : sameDigits;
    for (const int occupation : occupations) matches.push_back({occupation, code});
  }
  for (const TitleId id : titles_.officiallyCalled(text)) {
    for (const int occupation : titles_[id].occupations) sameTitle.push_back({occupation, titles_[id].text});
  }

  // Each outranks the one before: a name typed in full beats the same words in another order, for example.
  TitleChoices found = choicesForTitle(text, titles_);
  if (!found.matches.empty() && found.matches.front().sure) begun.clear();
  for (std::vector<TitleMatch>* leaders : {&begun, &sameDigits, &sameCode, &sameTitle}) {
    leadWith(std::move(*leaders), titles_.workers().size(), found);
  }
  return found;
}

std::vector<TitleMatch> TitleIndex::search(std::string_view text) const {
  return choices(text).matches;
}

std::vector<TitleMatch> TitleIndex::meanings(std::string_view text) const {
  TitleChoices found = choices(text);
  found.matches.resize(found.meanings);
  return std::move(found.matches);
}

}  // namespace greenline
