#include "core/occupations/occupation_sheets.h"

namespace greenline {

const SheetKind& workforceSheet() {
  enum Role : std::size_t { Title, Code, Workers, Thousands, Count, Fraction, Percentage };
  using enum SheetRole::Holds;
  static const SheetKind kind{
      "--workforce-column",
      {{"Job title", {"occupation"}, {"job", "title", "occupation", "role", "position"}},
       {"Occupation code", {"soc_codes", "soc_code", "codes", "code"}, {"code", "soc"}},
       {"Number of workers", {"employed"}, {"headcount", "employ", "total", "staff", "worker"}, Numbers},
       {"Number of workers, in thousands", {"employed_thousands"}, {"thousand", "000"}, Numbers},
       {"Number in a group",
        {"count_"},
        {"women", "female", "men", "male", "black", "asian", "hispanic", "latin", "white", "veteran", "disab"},
        NumbersOfGroup},
       {"Share in a group, from 0 to 1", {"share_"}, {"share", "fraction", "proportion"}, NumbersOfGroup},
       {"Percentage in a group", {"pct_"}, {"%", "pct", "percent"}, NumbersOfGroup}},
      {{Title, Code, Percentage}, {Title, Code, Fraction}, {Title, Code, Count, Workers}}};
  return kind;
}

const SheetKind& titlesSheet() {
  enum Role : std::size_t { Title, Code };
  static const SheetKind kind{
      "--titles-column",
      {{"Job title",
        {"title", "2018 SOC Direct Match Title", "2010 SOC Direct Match Title"},
        {"job", "title", "role", "position"}},
       {"Occupation code", {"soc_code", "2018 SOC Code", "2010 SOC Code", "code", "O*NET-SOC Code"}, {"code", "soc"}}},
      {{Title, Code}}};
  return kind;
}

}  // namespace greenline
