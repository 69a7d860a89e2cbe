#pragma once

#include <optional>
#include <string>
#include <vector>

// These types hold the counts of a report's first page, which are about the whole file even with a holdout.
namespace greenline {

struct HeadlineFigure {
  double value = 0;
  // If set, it is scaled up from the rows searched, since the true figure would give away a few held-out people.
  bool isEstimate = false;
};

// Whatever is unset is withheld, or does not apply.
struct HeadlineCounts {
  std::optional<HeadlineFigure> selected;
  std::optional<HeadlineFigure> focus;
  std::optional<HeadlineFigure> share;
  std::optional<HeadlineFigure> dropped;
  std::optional<HeadlineFigure> added;
};

struct HeadlineGroup {
  std::string label;
  HeadlineFigure applicants{};
  HeadlineFigure selectedNow{};
  HeadlineFigure selectedThen{};  // With no alternative, this is the same as now.
};

struct Headline {
  std::vector<HeadlineCounts> rules;  // These belong to the first few of the findings' rules.
  std::vector<HeadlineGroup> groups;  // This is empty unless at least two lines may be printed.
};

}  // namespace greenline
