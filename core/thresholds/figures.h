#pragma once

// Programs written against release 1 include this path.
#include "core/pool/figures.h"
