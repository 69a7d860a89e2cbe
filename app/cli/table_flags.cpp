#include "app/cli/table_flags.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/request/edits.h"
#include "core/request/flag_values.h"
#include "core/rule/derive.h"
#include "core/rule/text/words.h"
#include "core/table/option_names.h"

namespace greenline {
namespace {

constexpr int kRecodeValues = 3;

DefinedColumn parseDefinition(const std::string& text) {
  std::string_view rest = text;
  DefinedColumn definition{takeName(rest, "="), std::string(trimmed(rest))};
  const bool lostItsName = !trimmed(text).starts_with('"') && definition.name.find_first_of("<>!") != std::string::npos;
  if (definition.name.empty() || definition.formula.empty() || lostItsName) {
    throw UsageError("--define needs NAME = FORMULA, such as 'index = 0.6*written + 0.4*oral', not \"" + text + "\".");
  }
  return definition;
}

RankColumn parseRank(const std::string& text) {
  std::string_view rest = text;
  RankColumn rank{takeName(rest, "="), takeName(rest, "/"), takeName(rest, "")};
  if (rank.name.empty() || rank.score.empty() || rank.within.empty()) {
    throw UsageError("--rank needs NEW=SCORE/WITHIN, such as class_rank=gpa/school, not \"" + text + "\".");
  }
  return rank;
}

std::vector<Recode> parseRecodes(const std::vector<std::string>& words, const DataSource& source) {
  if (words.size() % kRecodeValues != 0) throw UsageError("--recode needs COL FROM TO, such as: --recode grade B+ 3.3");
  std::vector<Recode> recodes;
  for (std::size_t at = 0; at < words.size(); at += kRecodeValues) {
    if (isListed(namesWithDerived({}, source), words[at]))
      throw UsageError(
          fmt::format("\"{}\" is computed, so it cannot be recoded. Change its formula instead.", words[at]));
    recodes.push_back({words[at], words[at + 1], words[at + 2]});
  }
  return recodes;
}

}  // namespace

std::string takeName(std::string_view& text, std::string_view end) {
  text = trimmed(text);
  const std::optional<std::string> quoted = takeQuoted(text, '"');
  const std::size_t stop = end.empty() ? text.size() : std::min(text.find(end), text.size());
  std::string name = quoted.value_or(std::string(trimmed(text.substr(0, stop))));
  text.remove_prefix(std::min(stop + 1, text.size()));
  return name;
}

std::vector<Flag> readingFlags() {
  return {
      {"--missing", "CODE", "A further code for a missing score, such as 999", true},
      {"--sheet", "NAME", "The worksheet (default: the first with a table), or the file in a zip"},
      {"--separator", "NAME", "comma, semicolon, tab, bar, space or one character (default: detected)"},
      {"--encoding", "NAME", "Any name that ICU knows, such as utf-8 or windows-1250 (default: detected)"},
      {"--decimal", "MARK", "The decimal mark: point or comma (default: detected)"},
      {"--header-line", "N", "The line with the column names, or 0 for none (default: detected)"},
      {"--skip-line", "N", "A line of the file that is not data", true},
  };
}

std::vector<Flag> tableFlags() {
  std::vector<Flag> flags = readingFlags();
  flags.push_back({"--append", "FILE",
                   "Add this file's rows, matched by column name; the column \"file\" says whose each is", true});
  flags.push_back({.name = "--recode",
                   .value = "COL FROM TO",
                   .help = "Read one value of a column as another; an empty TO is missing, or no group",
                   .repeatable = true,
                   .valueCount = kRecodeValues});
  flags.push_back(
      {"--rank", "NEW=SCORE/WITHIN",
       "Add a score: the percentile from the top of SCORE within each value of WITHIN, rounded to a whole number",
       true});
  flags.push_back({"--define", "'NAME = FORMULA'", "Add a computed column; a test in brackets gives yes or no", true});
  return flags;
}

std::vector<Flag> withTableFlags(std::vector<Flag> own) {
  for (Flag& flag : tableFlags()) own.push_back(std::move(flag));
  own.push_back({"--lower-is-better", "COL", "A score whose lowest value comes first in a --rank", true});
  return own;
}

ReadOptions sharedOptionsFrom(const Arguments& arguments) {
  ReadOptions options;
  options.missingCodes = arguments.all("--missing");
  options.sheet = arguments.text("--sheet");
  if (arguments.has("--separator")) options.separator = parseSeparator(arguments.text("--separator"));
  if (arguments.has("--encoding")) options.encoding = parseEncoding(arguments.text("--encoding"));
  if (arguments.has("--decimal")) options.decimalMark = parseDecimalMark(arguments.text("--decimal"));
  options.headerLine = arguments.integer("--header-line", 0, 1'000'000);
  return options;
}

DataSource dataSourceFrom(const Arguments& arguments, const std::string& path) {
  DataSource source{.path = path, .options = sharedOptionsFrom(arguments)};
  for (const std::string& file : arguments.all("--append")) source.appended.push_back({file, source.options});
  for (const std::string& line : arguments.all("--skip-line"))
    source.options.skippedLines.push_back({static_cast<std::size_t>(wholeNumberOfFlag("--skip-line", line, {1, 1e9}))});
  for (const std::string& text : arguments.all("--rank")) {
    RankColumn& rank = source.ranks.emplace_back(parseRank(text));
    rank.lowerScoreIsBetter = isListed(arguments.all("--lower-is-better"), rank.score);
  }
  std::ranges::transform(arguments.all("--define"), std::back_inserter(source.definitions), parseDefinition);
  source.recodes = parseRecodes(arguments.all("--recode"), source);
  return source;
}

std::vector<std::string> rankDirectionNotices(const Arguments& arguments, const DataSource& source) {
  std::vector<std::string> notices;
  for (const RankColumn& rank : source.ranks) {
    if (!rank.lowerScoreIsBetter || isListed(arguments.all("--lower-is-better"), rank.score)) continue;
    notices.push_back(
        fmt::format("\"{0}\" counts from the lowest \"{1}\". To get the same ranks with another rule, add "
                    "--lower-is-better \"{1}\".",
                    rank.name, rank.score));
  }
  return notices;
}

}  // namespace greenline
