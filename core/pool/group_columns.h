#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/request/request.h"
#include "core/table/table.h"

namespace greenline {

// One rule applies to everyone. So none may use a column that says who is in which group, a column computed from one,
// or a column from which the groups were computed. The table must outlive this.
class GroupColumns {
 public:
  GroupColumns(const Table& table, const PoolSpec& spec);

  // Says why a rule may not use the column, if it may not.
  std::optional<std::string> whyBarred(std::size_t column) const;
  // Throws DataError with that reason, and for an unknown column.
  void refuse(const std::string& column) const;
  // Warns of a derived rank that is made from the groups. That is not refused, because scripts may rely on it.
  std::optional<std::string> noticeOn(std::size_t column) const;

 private:
  struct Link {
    std::string sentence;
    bool byRanksAlone = false;
  };
  std::optional<Link> linkOf(std::size_t column) const;

  const Table& table_;
  std::vector<std::size_t> groups_;
};

}  // namespace greenline
