#pragma once

#include <string_view>

namespace greenline {

// These say what a cell sounds like, which tells a row that describes the columns from an applicant's.

// Recognises the {"ImportId":"QID1"} of Qualtrics.
bool isImportId(std::string_view cell);
// Recognises the "Response" that SurveyMonkey writes under a question.
bool isResponseHeading(std::string_view cell);
// Recognises "kg", "(points)", "USD per year" and "[0-100]".
bool isUnit(std::string_view cell);
// Recognises what a row of units has for the other columns: "-", "text" or "Units".
bool standsForNoUnit(std::string_view cell);
// Recognises what people write in place of a score: "absent", "not taken".
bool isExcuse(std::string_view cell);
// Recognises names such as Q1, V12 and B01001_001E.
bool isCodeName(std::string_view name);
// Says whether the cell asks a question, echoes the column's name, or has a word such as "name" or "score".
bool soundsLikeLabel(std::string_view cell, std::string_view columnName);

}  // namespace greenline
