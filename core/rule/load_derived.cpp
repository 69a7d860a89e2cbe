#include "core/rule/derive.h"

namespace greenline {

Table loadDerived(const DataSource& source, Hashing hashing, const Monitor& monitor) {
  return withDerived(loadTableWith(hashing, withoutDerived(source), monitor), source, monitor);
}

}  // namespace greenline
