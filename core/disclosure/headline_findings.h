#pragma once

#include "core/disclosure/findings.h"
#include "core/disclosure/unseen_guard.h"

namespace greenline {

// Counts the first `rules` of the findings' rules, which must have their tables of groups. `unseen` guards the rows
// that the search never saw, and is null if there are none.
Headline headlineOf(const Analysis& analysis, const Findings& findings, std::size_t rules, UnseenGuard* unseen,
                    int smallest);

}  // namespace greenline
