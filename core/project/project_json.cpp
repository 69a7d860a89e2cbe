#include "core/project/project_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "core/project/limits_json.h"
#include "core/project/schema.h"
#include "core/rule/text/cutoff_list.h"

namespace greenline {
namespace {

using Tree = nlohmann::ordered_json;

constexpr std::string_view kFormat = "greenline-project";
constexpr int kDeepestNesting = 32;
constexpr std::size_t kMostEntries = 100'000;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Says what is wrong with a file, in words that can end a sentence.
class MalformedProject : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;
template <typename Value>
concept List = std::same_as<Value, std::vector<typename Value::value_type>>;

template <typename Value>
Tree encode(Value& value) {
  if constexpr (schema::Record<Value>) {
    Tree record = Tree::object();
    schema::fields(value, [&](const char* key, auto& field) { record[key] = encode(field); });
    return record;
  } else if constexpr (Optional<Value>) {
    return value ? encode(*value) : Tree();
  } else if constexpr (List<Value>) {
    Tree list = Tree::array();
    for (auto& item : value) list.push_back(encode(item));
    return list;
  } else if constexpr (schema::Word<Value>) {
    return schema::wordFor(value);
  } else if constexpr (std::same_as<Value, double>) {
    return std::isinf(value) ? Tree(value > 0 ? "inf" : "-inf") : Tree(value);
  } else {
    return value;
  }
}

void expect(bool holds, const std::string& place, std::string_view what) {
  if (!holds) throw MalformedProject(fmt::format("{} should be {}", place, what));
}

const std::string& textAt(const Tree& tree, const std::string& place) {
  expect(tree.is_string(), place, "text");
  return tree.get_ref<const std::string&>();
}

void decode(const Tree& tree, const std::string& place, std::string& text) {
  text = textAt(tree, place);
}

void decode(const Tree& tree, const std::string& place, bool& flag) {
  expect(tree.is_boolean(), place, "true or false");
  flag = tree.get<bool>();
}

void decode(const Tree& tree, const std::string& place, double& number) {
  expect(tree.is_number() || tree == "inf" || tree == "-inf", place, "a number");
  number = tree.is_number() ? tree.get<double>() : tree == "inf" ? kInfinity : -kInfinity;
}

void refuseOtherKeys(const Tree& record, const std::string& place, const std::vector<std::string>& keys) {
  for (const auto& entry : record.items()) {
    if (std::find(keys.begin(), keys.end(), entry.key()) != keys.end()) continue;
    throw MalformedProject(fmt::format("{} has an unknown entry \"{}\"", place, entry.key()));
  }
}

template <typename Value>
void decode(const Tree& tree, const std::string& place, Value& value) {
  if constexpr (schema::Record<Value>) {
    expect(tree.is_object(), place, "an object");
    std::vector<std::string> keys;
    // What is absent keeps its default, which is how later versions read this one.
    schema::fields(value, [&](const char* key, auto& field) {
      keys.emplace_back(key);
      if (tree.contains(key)) decode(tree[key], place + "." + key, field);
    });
    refuseOtherKeys(tree, place, keys);
  } else if constexpr (Optional<Value>) {
    if (!tree.is_null()) decode(tree, place, value.emplace());
  } else if constexpr (List<Value>) {
    expect(tree.is_array(), place, "a list");
    value.resize(tree.size());
    for (std::size_t item = 0; item < tree.size(); ++item) {
      decode(tree[item], fmt::format("{}[{}]", place, item), value[item]);
    }
  } else if constexpr (schema::Word<Value>) {
    try {
      schema::readWord(textAt(tree, place), value);
    } catch (const UsageError& error) {
      throw MalformedProject(fmt::format("{} cannot be read ({})", place, error.what()));
    }
  } else {
    expect(tree.is_number_unsigned() && std::in_range<Value>(tree.get<std::uint64_t>()), place,
           fmt::format("a whole number from 0 to {}", std::numeric_limits<Value>::max()));
    value = tree.get<Value>();
  }
}

Tree parseTree(std::string_view text) {
  std::size_t entries = 0;
  try {
    return Tree::parse(text, [&entries](int depth, Tree::parse_event_t event, const Tree& /*parsed*/) {
      if (depth > kDeepestNesting) throw MalformedProject("it is nested too deeply");
      entries += event == Tree::parse_event_t::key ? 1 : 0;
      if (entries > kMostEntries) throw MalformedProject("it has too many entries");
      return true;
    });
  } catch (const Tree::parse_error& error) {
    if (trimmed(text).empty()) throw MalformedProject("it is empty");
    if (error.byte > text.size()) throw MalformedProject("it ends too soon");
    const auto line = 1 + std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(error.byte) - 1, '\n');
    throw MalformedProject(fmt::format("line {} is not valid JSON", line));
  } catch (const Tree::out_of_range&) {
    throw MalformedProject("it holds a number that is too large");
  }
}

const Tree& entryOf(const Tree& root, const char* key) {
  if (!root.contains(key)) throw MalformedProject(fmt::format("it has no entry \"{}\"", key));
  return root[key];
}

std::uint64_t readableVersionOf(const Tree& root, const std::string& name) {
  if (!root.contains("format") || root["format"] != kFormat) {
    throw DataError(name + " is not a Greenline project. Choose a .greenline file that Greenline saved.");
  }
  std::uint64_t found = 0;
  decode(entryOf(root, "version"), "version", found);
  expect(found > 0, "version", "1 or more");
  if (found <= kProjectVersion) return found;
  throw DataError(
      fmt::format("{} was saved by a newer Greenline, in format {}. Greenline {} reads up to format {}, so update it "
                  "to open this project. The file was left as it is.",
                  name, found, version(), kProjectVersion));
}

// Version 1 knew only cutoffs joined by `and`, so whatever stood before a comparison was a name, even in brackets.
void migrateFromVersion1(Tree& root) {
  const auto quoteNames = [](Tree& rule) {
    const auto list = rule.is_string() ? readCutoffList(rule.get_ref<const std::string&>()) : std::nullopt;
    if (list) rule = formatRule({list->conditions});
  };
  for (const char* path : {"request/current", "alternative", "pinned"}) {
    const Tree::json_pointer place(std::string("/project/thresholds/") + path);
    if (!root.contains(place)) continue;
    // A value that is not a list iterates as itself.
    for (Tree& rule : root[place]) quoteNames(rule);
  }
}

}  // namespace

nlohmann::ordered_json limitsJson(Limits limits) {
  return encode(limits);
}

std::string formatProject(const SavedProject& saved) {
  Project project = saved.project;
  const Tree root = {{"format", kFormat},
                     {"version", kProjectVersion},
                     {"saved_by", fmt::format("Greenline {}", version())},
                     {"sha256", saved.hashes},
                     {"project", encode(project)}};
  try {
    return root.dump(2) + "\n";
  } catch (const Tree::type_error&) {
    throw DataError("A name in the project, perhaps a file's, is not valid UTF-8. Rename it and save again.");
  }
}

SavedProject parseProject(std::string_view text, const std::string& name) {
  try {
    Tree root = parseTree(text);
    if (readableVersionOf(root, name) == 1) migrateFromVersion1(root);
    refuseOtherKeys(root, "it", {"format", "version", "saved_by", "sha256", "project"});
    SavedProject saved;
    decode(entryOf(root, "project"), "project", saved.project);
    expect(entryOf(root, "sha256").is_object(), "sha256", "an object");
    for (const auto& entry : root["sha256"].items()) {
      saved.hashes[entry.key()] = textAt(entry.value(), "the sha256 of " + entry.key());
    }
    return saved;
  } catch (const MalformedProject& malformed) {
    throw DataError(
        fmt::format("{} is damaged or is not a project: {}. The file was left as it is; restore it from "
                    "a copy, or mend it in a text editor.",
                    name, malformed.what()));
  }
}

}  // namespace greenline
