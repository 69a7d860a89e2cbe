#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/occupations/workforce.h"

namespace greenline {

inline constexpr std::string_view kOnetCodeHeading = "O*NET-SOC Code";
// So many characters at the start of an O*NET code are its SOC code.
inline constexpr std::size_t kSocCodeLength = 7;

// Numbers O*NET's codes as they are met, and knows whose they are: 15-1211.01 belongs to the row that holds 15-1211.
// The hierarchy and the workforce must outlive it.
class OnetCodes {
 public:
  OnetCodes(const Hierarchy& hierarchy, const Workforce& workforce)
      : hierarchy_(hierarchy), workforce_(workforce), titlesOfEntry_(hierarchy.size()) {}

  // Throws DataError, naming the line, if the cell holds no code.
  int codeAt(const Table& table, std::size_t row, std::size_t column);
  const std::vector<int>& occupationsOf(int code) const;
  int count() const { return static_cast<int>(codes_.size()); }
  // Counts the codes that the hierarchy lacks.
  int unknownCount() const;

  // Counts each code's alternate titles, which tell the main jobs of an occupation from the rare ones.
  void countTitles(const Table& alternateTitles);
  // Says whether the code is no speciality, and one of the occupation's main jobs.
  bool isTypical(int code, int occupation) const;

  // Turns a figure for each code into one for each occupation: the mean over its main entries of the hierarchy. An
  // entry's figure is that of its own code, which ends in .00, or else the mean over its specialities.
  std::vector<std::optional<double>> byOccupation(const std::map<int, double>& figureOfCode) const;

 private:
  struct Code {
    std::optional<int> entry;
    bool speciality = false;
  };

  bool isMainEntry(int entry, int occupation) const;

  const Hierarchy& hierarchy_;
  const Workforce& workforce_;
  std::map<std::string, int, std::less<>> numberOfCode_;
  std::vector<Code> codes_;
  std::vector<int> titlesOfEntry_;
};

}  // namespace greenline
