#pragma once

#include <string>

#include "tests/support/random_rules.h"

namespace greenline {

// Returns the statements that make a table `applicants` of random rows. Its columns of numbers have every type that
// the database has, and hold NA as it would: as text in SQLite, and as NaN in PostgreSQL.
enum class Database { Sqlite, Postgres, MariaDb };
std::string tableStatements(const RandomRules::Rows& rows, Database database);

}  // namespace greenline
