#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "core/occupations/requisitions/requisitions.h"

namespace greenline {

// Holds the user's own columns, unchanged, and then the answer for each row.
struct RequisitionSheet {
  std::vector<std::string> headings;
  std::vector<std::vector<std::string>> rows;
};

RequisitionSheet sheetOf(const Table& table, const Requisitions& requisitions);
void writeCsv(const RequisitionSheet& sheet, std::ostream& out);

// Gives "Found", "Unsure", "Not found" or "No title".
std::string titleOutcomeText(TitleOutcome outcome);
// Gives text such as "Web developers (15-1254)".
std::string nameWithCodes(const Candidate& candidate);
// Lists what an unsure title may mean. It is empty for any other title.
std::string choicesText(const Requisition& requisition);
// Says how many titles were found, and how to settle the others.
std::string requisitionsSentence(const Requisitions& requisitions);

}  // namespace greenline
