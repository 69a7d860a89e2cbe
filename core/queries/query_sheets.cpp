#include "core/queries/query_sheets.h"

namespace greenline {

const SheetKind& resultsSheet() {
  enum Role : std::size_t { Query, Rank, Label, Results };
  static const SheetKind kind{
      "--results-column",
      {{"Query", {"query"}, {"quer", "search", "keyword", "term", "prompt"}},
       {"Rank of the result", {"rank", "position"}, {"rank", "pos", "order"}, SheetRole::Holds::Numbers},
       {"Label of the result", {"label"}, {"label", "gender", "sex", "race", "perceived", "coded", "category"}},
       {"Number of labelled results", {"results"}, {"total", "results", "images"}, SheetRole::Holds::Numbers},
       {"Number of results in a group", {""}, {"women", "female", "men", "male"}, SheetRole::Holds::NumbersOfGroup}},
      {{Query, Rank, Label}, {Query, Results}}};
  return kind;
}

const SheetKind& relatedSheet() {
  enum Role : std::size_t { Query, Position, Related };
  static const SheetKind kind{
      "--related-column",
      {{"Query", {"query"}, {"quer", "search", "keyword", "term", "seed"}},
       {"Position in the list", {"position", "rank"}, {"pos", "rank", "order"}, SheetRole::Holds::Numbers},
       {"Related search", {"related_query"}, {"related", "suggest", "alternative"}}},
      {{Query, Position, Related}}};
  return kind;
}

}  // namespace greenline
