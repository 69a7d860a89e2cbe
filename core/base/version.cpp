#include "core/base/version.h"

namespace greenline {

std::string_view version() {
  return GREENLINE_VERSION;
}

}  // namespace greenline
