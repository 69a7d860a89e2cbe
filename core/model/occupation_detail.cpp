#include "core/model/occupation_detail.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace greenline {

std::string_view nearnessName(Nearness nearness) {
  return nearness == Nearness::Path ? "path" : "related";
}

Nearness nearnessNamed(std::string_view name) {
  for (const Nearness nearness : {Nearness::Path, Nearness::Related}) {
    if (sameName(name, nearnessName(nearness))) return nearness;
  }
  throw UsageError(fmt::format("The similarity of occupations is path or related, not \"{}\".", excerpt(name)));
}

}  // namespace greenline
