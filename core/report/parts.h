#pragma once

#include "core/disclosure/findings.h"
#include "core/report/report.h"

// Each of the add functions below appends one part to a report.
namespace greenline {

using Tone = ReportParagraph::Tone;

// Returns an empty list of facts, to which rows of a name and a value are added.
ReportTable factsTable(std::string title);
// Adds the file's name, its hash and how it was read, or says where built-in data comes from.
void addSourceFacts(ReportTable& facts, const std::string& role, const DataSource& source, const std::string& hash);

// Says what the search proved, in words that may be cited, or that it proved nothing.
std::string searchConclusion(const Findings& findings);
// Names the kinds of figure that a report lacks when it withholds small cells, each in a few words.
std::vector<std::string> figuresWithheld(const Findings& findings, const Report& details);
// This is empty if there are no kinds.
std::string withholdingSentence(const std::vector<std::string>& kinds, int smallest);

// These three are sections of the details on a threshold rule.
void addSearchPart(Report& report, const Findings& findings);
void addGroupPart(Report& report, const Findings& findings);
void addProxyPart(Report& report, const Findings& findings, int smallest);

void addFirstPage(Report& report, const Findings& findings, const std::string& dataName);
void addThresholdDetails(Report& report, const Findings& findings, const ReportTable& dataFacts, int smallest);
// Returns whether any share was withheld.
bool addOccupationPart(Report& report, const OccupationWork& work, Substitutes answer, int smallest);
void addQueryPart(Report& report, const QueryWork& work, const Substitutes& answer);
void addMethodAndLimits(Report& report, const std::vector<Workspace>& parts, int smallest);

}  // namespace greenline
