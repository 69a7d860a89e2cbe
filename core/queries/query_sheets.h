#pragma once

#include "core/table/sheet_kind.h"

// These say what the columns of a user's own query sheets may hold.
namespace greenline {

const SheetKind& resultsSheet();
const SheetKind& relatedSheet();

}  // namespace greenline
