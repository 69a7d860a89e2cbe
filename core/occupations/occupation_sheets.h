#pragma once

#include "core/table/sheet_kind.h"

// These say what the columns of a user's own occupation sheets may hold.
namespace greenline {

const SheetKind& workforceSheet();
const SheetKind& titlesSheet();

}  // namespace greenline
