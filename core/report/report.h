#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/analysis/analysis.h"
#include "core/distribution/histogram.h"
#include "core/model/ranking.h"
#include "core/project/project.h"
#include "core/statistics/groups.h"

// These types hold a report's content, in reading order and with nothing about pages. Every string is plain text.
namespace greenline {

struct ReportHeading {
  std::string text;
  int level = 2;  // A workspace's heading has level 1.
};

struct ReportParagraph {
  enum class Tone { Plain, Lead, Warning, Note };

  std::string text;
  Tone tone = Tone::Plain;
};

struct ReportTable {
  struct Column {
    std::string heading;  // With none in any column, the table is a list of facts.
    bool numeric = true;
  };

  std::string title;
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
  std::string note;
  // Scripts know the files of tables by their numbers, so a newer table is filed after the older ones.
  enum class Filing { First, Later, Last };
  Filing filing = Filing::First;
  // Scripts also match cells, so the files keep a bare value such as "Yes", and only the page says "black: Yes".
  std::map<std::string, std::string> printedAs{};
  bool isPrinted = true;        // A table with nothing to tell is only filed.
  bool hasEvenColumns = false;  // If set, the columns after the first are equally wide.
};

struct ScoreFigure {
  Histogram histogram;
  std::optional<Rule> current;
  std::optional<Rule> alternative;
};

// Both lists have the same groups in the same order. With no alternative, its list is empty.
struct RateFigure {
  std::vector<GroupFigures> current;
  std::vector<GroupFigures> alternative;
};

struct RuleFrontierFigure {
  ThresholdAnswer answer;
  Request request;
  std::optional<RuleFigures> alternative;
  bool byOutcome = false;  // If set, the mean outcome runs across, whatever the objective.
};

struct SubstituteFigure {
  Substitutes answer;
};

using ReportItem = std::variant<ReportHeading, ReportParagraph, ReportTable, ScoreFigure, RateFigure,
                                RuleFrontierFigure, SubstituteFigure>;

inline constexpr std::string_view kUsualReportTitle = "Alternatives to review";

struct Report {
  std::string title;
  std::string byline;
  std::vector<ReportItem> items;
  std::string marking{};   // Every page and every table's file bears this, unless it is empty.
  std::string withheld{};  // This says in plain words what the report withholds, and is empty if that is nothing.

  void heading(std::string text, int level = 2) { items.emplace_back(ReportHeading{std::move(text), level}); }
  // Does nothing with empty text.
  void say(std::string text, ReportParagraph::Tone tone = ReportParagraph::Tone::Plain) {
    if (!text.empty()) items.emplace_back(ReportParagraph{std::move(text), tone});
  }
  void add(ReportItem item) { items.push_back(std::move(item)); }
};

// An internal copy withholds nothing, whatever the project says, and is marked so.
enum class ReportCopy { ForSharing, Internal };
inline constexpr std::string_view kInternalMarking =
    "INTERNAL COPY. Nothing is withheld and small counts may identify people. Do not pass it on.";

struct ReportOptions {
  std::string projectName;
  std::string date;
  std::vector<Workspace> parts;
  ReportCopy copy = ReportCopy::ForSharing;
};

// Returns the workspaces that the user has worked in, or else `fallback`.
std::vector<Workspace> workspacesUsed(const Project& project, Workspace fallback = Workspace::Thresholds);

// Holds what each workspace has found. A workspace that the report leaves out may be null.
struct ProjectAnswers {
  std::shared_ptr<const Analysis> thresholds;
  std::shared_ptr<const Substitutes> occupations;
  std::shared_ptr<const Substitutes> queries;
};

// Reads the data and searches, within the project's time limit. Throws DataError, UsageError and Cancelled.
ProjectAnswers answerProject(const Project& project, const std::vector<Workspace>& parts, const Monitor& monitor = {});

// Describes these answers to the project's questions, with no reading and no search. Throws Cancelled.
Report composeReport(const Project& project, const ProjectAnswers& answers, const ReportOptions& options,
                     const Monitor& monitor = {});

}  // namespace greenline
