#include "core/occupations/onet/onet_codes.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"

namespace greenline {
namespace {

constexpr std::size_t kSocCodeLength = 7;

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

std::vector<std::optional<double>> OnetCodes::byOccupation(const std::map<int, double>& figureOfCode) const {
  std::map<int, std::pair<RunningMean, RunningMean>> ofEntry;
  for (const auto& [number, figure] : figureOfCode) {
    const Code& code = codes_[number];
    if (!code.entry) continue;
    auto& [own, specialities] = ofEntry[*code.entry];
    (code.speciality ? specialities : own).add(figure);
  }
  std::vector<RunningMean> means(workforce_.occupations().size());
  for (const auto& [entry, figures] : ofEntry) {
    const double figure = *(figures.first.count > 0 ? figures.first : figures.second).value();
    for (const int occupation : workforce_.under(entry)) means[occupation].add(figure);
  }
  std::vector<std::optional<double>> figures(means.size());
  std::ranges::transform(means, figures.begin(), &RunningMean::value);
  return figures;
}

}  // namespace greenline
