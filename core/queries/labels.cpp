#include "core/queries/labels.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/table/advice/word_meanings.h"
#include "core/table/reference_table.h"

namespace greenline {
namespace {

bool readsAsNobody(std::string_view label) {
  static const std::vector<std::string> kNobody{"no_person",   "no_people",  "nobody",      "no_one",
                                                "no_face",     "no_human",   "none",        "unclear",
                                                "cannot_tell", "can't_tell", "not_a_person"};
  return readsAsUnknown(label) || isListed(kNobody, headingKey(label));
}

}  // namespace

std::string labelKey(std::string_view label) {
  const std::string key = nameKey(label);
  return key == "woman" ? "women" : key == "man" ? "men" : key;
}

MergedLabels mergeLabels(std::span<const std::string> labels, std::span<const LabelChange> changes) {
  std::map<std::string, std::string> changeOfKey;
  for (const LabelChange& change : changes) {
    const auto first = changeOfKey.emplace(labelKey(change.from), trimmed(change.to)).first;
    if (labelKey(first->second) == labelKey(change.to)) continue;
    throw UsageError(fmt::format("The label \"{}\" is changed in two ways. Keep one of them.", change.from));
  }
  MergedLabels merged;
  std::map<std::string, int> placeOfKey;
  for (const std::string& label : labels) {
    const auto change = changeOfKey.find(labelKey(label));
    const std::string& name = change == changeOfKey.end() ? label : change->second;
    if (name.empty()) {
      merged.placeOfLabel.emplace_back();
      continue;
    }
    const auto [place, isNew] = placeOfKey.emplace(labelKey(name), static_cast<int>(merged.names.size()));
    if (isNew) merged.names.push_back(name);
    merged.placeOfLabel.emplace_back(place->second);
  }
  return merged;
}

std::string labelChangesSentence(std::span<const LabelChange> changes) {
  std::vector<std::string> clauses;
  for (const LabelChange& change : changes) {
    clauses.push_back(trimmed(change.to).empty() ? fmt::format("\"{}\" is left out", change.from)
                                                 : fmt::format("\"{}\" counts as \"{}\"", change.from, change.to));
  }
  return fmt::format("Labels: {}.", fmt::join(clauses, "; "));
}

std::vector<LabelChange> proposeLabelChanges(std::span<const std::string> labels) {
  static const std::map<std::string, std::string> kSynonyms{
      {"female", "women"}, {"f", "women"}, {"w", "women"}, {"male", "men"}, {"m", "men"}};
  std::vector<LabelChange> changes;
  for (const std::string& label : labels) {
    const auto synonym = kSynonyms.find(labelKey(label));
    const auto usual = synonym == kSynonyms.end() ? labels.end() : std::ranges::find(labels, synonym->second, labelKey);
    if (usual != labels.end()) changes.push_back({label, *usual});
    if (readsAsNobody(label)) changes.push_back({label, {}});
  }
  return changes;
}

}  // namespace greenline
