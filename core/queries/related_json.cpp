#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/queries/related.h"
#include "core/table/option_names.h"
#include "core/table/text/encoding.h"

namespace greenline {
namespace {

using Json = nlohmann::json;

// Real replies nest under ten deep. The limit keeps a damaged file from exhausting the stack.
constexpr int kDeepestNesting = 64;

Json parseReply(std::string_view text, const std::string& source) {
  const auto limitNesting = [&source](int depth, Json::parse_event_t, const Json&) {
    if (depth <= kDeepestNesting) return true;
    throw DataError(fmt::format("{} is nested more than {} levels deep, so it is not a search engine's reply.", source,
                                kDeepestNesting));
  };
  try {
    return Json::parse(text, limitNesting);
  } catch (const Json::parse_error& error) {
    const auto line = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n');
    throw DataError(fmt::format("{}, line {}: this is not valid JSON. Save the reply again, whole.", source, line));
  } catch (const Json::out_of_range&) {
    throw DataError(source + " holds a number too large for JSON. Save the reply again, whole.");
  }
}

// Returns null wherever the reply has another shape.
const Json& member(const Json& object, const char* name) {
  static const Json absent;
  return object.is_object() && object.contains(name) ? object[name] : absent;
}

std::string textOf(const Json& value) {
  return value.is_string() ? std::string(trimmed(value.get_ref<const std::string&>())) : std::string();
}

void addEntries(const Json& items, RelatedList& list, const std::string& source) {
  for (const Json& item : items) {
    std::string text = textOf(item);
    // SerpApi's "name" is only the word on a chip, such as "Female", where "q" is the search that it runs.
    for (const char* name : {"text", "displayText", "query", "q", "name"}) {
      if (text.empty()) text = textOf(member(item, name));
    }
    if (!text.empty()) {
      list.entries.push_back(std::move(text));
    } else if (member(item, "items").is_array()) {
      addEntries(item["items"], list, source);
    } else {
      throw DataError(fmt::format("{}: related search {} has no text. Remove it, or give it its text.", source,
                                  list.entries.size() + 1));
    }
  }
}

// Returns the query and its related searches, or two nulls.
std::pair<const Json&, const Json&> partsOf(const Json& reply) {
  if (reply.is_array() && reply.size() >= 2 && reply[0].is_string()) return {reply[0], reply[1]};
  if (const Json& bing = member(reply, "relatedSearches"); !bing.is_null()) {
    // Bing's web search wraps the list, and its image search does not.
    return {member(member(reply, "queryContext"), "originalQuery"), bing.is_array() ? bing : member(bing, "value")};
  }
  const Json& serpApi = member(reply, "related_searches");
  return {member(member(reply, "search_parameters"), "q"),
          serpApi.is_null() ? member(reply, "suggested_searches") : serpApi};
}

}  // namespace

std::optional<std::string> jsonInFile(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(pathOf(path), ignored)) return std::nullopt;
  std::ifstream file(pathOf(path), std::ios::binary);
  std::string text(std::istreambuf_iterator<char>(file), {});
  Decoder decoder(std::nullopt);
  decoder.decode(text, 0, true);
  const std::string_view start = trimmed(text);
  if (!start.starts_with('{') && !start.starts_with('[') && !folded(path).ends_with(".json")) return std::nullopt;
  const std::size_t bad = findUndecoded(text);
  if (bad == std::string::npos) return text;
  throw DataError(fmt::format("{}, line {}: this is not {} text. Save the reply again as UTF-8.", path,
                              1 + std::ranges::count(text.substr(0, bad), '\n'), encodingName(decoder.encoding())));
}

RelatedSearches relatedFromJson(std::string_view text, const std::string& source) {
  const Json reply = parseReply(text, source);
  const auto [query, items] = partsOf(reply);
  if (!items.is_array()) {
    throw DataError(source +
                    " holds no related searches. Expected relatedSearches (Bing v7), related_searches (SerpApi) or "
                    "[\"query\", [\"suggestion\", ...]] (OpenSearch).");
  }
  RelatedList list;
  list.query = textOf(query);
  if (list.query.empty()) list.notice = source + " does not name its query, so its list is used for the current one.";
  addEntries(items, list, source);
  return {{std::move(list)}, {}};
}

}  // namespace greenline
