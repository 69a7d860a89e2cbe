#pragma once

#include "app/command.h"

namespace greenline {

Command reportCommand();

}  // namespace greenline
