#include "core/occupations/onet/onet_codes.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

struct RunningMean {
  double sum = 0;
  int count = 0;

  void add(double figure) {
    sum += figure;
    ++count;
  }
  std::optional<double> value() const { return count > 0 ? std::optional(sum / count) : std::nullopt; }
};

}  // namespace

int OnetCodes::codeAt(const Table& table, std::size_t row, std::size_t column) {
  const std::string_view code = trimmed(table.cell(row, column));
  if (const auto found = numberOfCode_.find(code); found != numberOfCode_.end()) return found->second;
  if (code.size() < kSocCodeLength || code[2] != '-') {
    throw DataError(fmt::format("{}: \"{}\" is not an O*NET code such as 15-1252.00. Download the database again.",
                                table.placeOf(row), excerpt(code)));
  }
  numberOfCode_.emplace(code, count());
  codes_.push_back(
      {hierarchy_.find(code.substr(0, kSocCodeLength)), code.size() > kSocCodeLength && !code.ends_with(".00")});
  return count() - 1;
}

const std::vector<int>& OnetCodes::occupationsOf(int code) const {
  static const std::vector<int> kNone;
  return codes_[code].entry ? workforce_.under(*codes_[code].entry) : kNone;
}

int OnetCodes::unknownCount() const {
  return static_cast<int>(std::ranges::count_if(codes_, [](const Code& code) { return !code.entry; }));
}

void OnetCodes::countTitles(const Table& alternateTitles) {
  const std::size_t column = columnCalled(alternateTitles, {kOnetCodeHeading});
  for (std::size_t row = 0; row < alternateTitles.rowCount(); ++row) {
    const Code code = codes_[codeAt(alternateTitles, row, column)];
    if (code.entry && !code.speciality) ++titlesOfEntry_[*code.entry];
  }
}

// Human resources workers include farm labor contractors, who are few and do quite other work.
bool OnetCodes::isMainEntry(int entry, int occupation) const {
  return std::ranges::all_of(workforce_.occupations()[occupation].leaves,
                             [&](int leaf) { return titlesOfEntry_[leaf] <= 2 * titlesOfEntry_[entry]; });
}

bool OnetCodes::isTypical(int code, int occupation) const {
  return !codes_[code].speciality && isMainEntry(*codes_[code].entry, occupation);
}

std::vector<std::optional<double>> OnetCodes::byOccupation(const std::map<int, double>& figureOfCode) const {
  std::map<int, std::pair<RunningMean, RunningMean>> ofEntry;
  for (const auto& [number, figure] : figureOfCode) {
    const Code& code = codes_[number];
    if (!code.entry) continue;
    auto& [own, specialities] = ofEntry[*code.entry];
    (code.speciality ? specialities : own).add(figure);
  }
  std::vector<std::pair<RunningMean, RunningMean>> means(workforce_.occupations().size());
  for (const auto& [entry, figures] : ofEntry) {
    const double figure = *(figures.first.count > 0 ? figures.first : figures.second).value();
    for (const int occupation : workforce_.under(entry)) {
      auto& [main, rare] = means[occupation];
      (isMainEntry(entry, occupation) ? main : rare).add(figure);
    }
  }
  std::vector<std::optional<double>> figures(means.size());
  std::ranges::transform(means, figures.begin(),
                         [](const auto& mean) { return (mean.first.count > 0 ? mean.first : mean.second).value(); });
  return figures;
}

}  // namespace greenline
