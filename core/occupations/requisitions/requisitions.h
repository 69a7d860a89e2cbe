#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "core/model/search_pool.h"
#include "core/occupations/occupation_data.h"

namespace greenline {

// Holds the advice for one occupation. The answer keeps only the current occupation and no other candidate.
struct RoleAdvice {
  Substitutes answer;
  std::vector<Candidate> alternatives;  // These are the nearest occupations that are more diverse.
  SearchPool pool;                      // This takes in the occupation and its alternatives.
};

struct OccupationChoice {
  std::string name;
  std::string codes;
};

enum class TitleOutcome { Found, Unsure, NotFound, Blank };

struct Requisition {
  std::string title;
  TitleOutcome outcome = TitleOutcome::Blank;
  std::shared_ptr<const RoleAdvice> advice;  // This is set only if the title was found.
  std::vector<OccupationChoice> choices;     // An unsure title may mean any of these.
};

struct Requisitions {
  std::vector<Requisition> rows;  // There is one for each row of the user's table.
  std::string focus;
  bool hasPay = false;
};

// Answers the request for each row's title in place of the request's own occupation. Nothing is guessed for a title
// that is unsure. Throws what substituteOccupations does, and Cancelled.
Requisitions answerRequisitions(const Table& table, std::size_t titleColumn, const OccupationData& data,
                                OccupationRequest request, const Monitor& monitor = {});

}  // namespace greenline
