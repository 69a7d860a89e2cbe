#pragma once

#include <span>

#include "core/disclosure/disclosure_guard.h"
#include "core/disclosure/finest_parts.h"

namespace greenline {

// Guards a pool that is cut by all its group columns. The pool must outlive it.
class PoolGuard {
 public:
  PoolGuard(const Pool& pool, int smallest);

  DisclosureGuard& guard() { return guard_; }
  // `groups` are places in Pool::groupsOf(column).
  DisclosureGuard::Cells cellsOf(std::size_t column, std::span<const std::size_t> groups) const;

 private:
  const Pool& pool_;
  FinestParts parts_;
  DisclosureGuard guard_;
};

}  // namespace greenline
