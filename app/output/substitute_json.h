#pragma once

#include "app/output/answer_json.h"
#include "core/model/search_pool.h"

namespace greenline {

Json candidateJson(const Substitutes& answer, const Candidate& candidate);
Json searchPoolJson(const SearchPool& pool);
// `searchedWith` names the occupations that are added to the current one's pool.
Json substitutesJson(const Substitutes& answer, const std::vector<std::string>& searchedWith);

}  // namespace greenline
