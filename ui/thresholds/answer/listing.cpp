#include "ui/thresholds/answer/listing.h"

#include <algorithm>
#include <limits>

#include "core/analysis/brief.h"
#include "core/analysis/cautions.h"
#include "core/base/format.h"
#include "core/request/forms.h"
#include "ui/charts/frontier/form_names.h"
#include "ui/common/text.h"
#include "ui/thresholds/answer/figure_rows.h"

namespace greenline {
namespace {

QString countText(double count) {
  return toQt(formatPeople(count));
}

bool haveTheSameFigures(const RuleFigures& first, const RuleFigures& second) {
  return first.selected == second.selected && first.kept == second.kept && first.focus == second.focus;
}

class Lister {
  Q_DECLARE_TR_FUNCTIONS(Lister)

 public:
  Lister(const Analysis& analysis, const Monitor& monitor)
      : analysis_(analysis), answer_(analysis.answer), monitor_(monitor) {}

  std::vector<ListEntry> list() && {
    if (!answer_.suggestions.empty())
      addQualifying(answer_.suggestions.front(), formTitleOf(answer_.suggestions.front()));
    if (answer_.simplest) {
      addQualifying(*answer_.simplest, tr("Simplest: %1").arg(formTitleOf(*answer_.simplest).toLower())).remarks
          << (byOutcome() ? tr("Nearly as good an outcome.")
                          : tr("Within %1 of the fewest changes.").arg(toQt(formatPercent(kSimplestAllowance - 1, 0))));
    }
    if (answer_.closest)
      addFallingShort(*answer_.closest,
                      answer_.status == Status::Unreachable && !answer_.interim ? tr("Closest") : tr("Closest so far"));
    for (const Relaxation& relaxation : answer_.relaxations) {
      // The advice on a target is in the paper's units, and the entry gives the share already.
      ListEntry& entry = addFallingShort(relaxation.rule, tr("With a looser limit"));
      if (relaxation.limit != LimitKind::Target) entry.remarks << toQt(relaxation.advice);
    }
    addForms();
    for (const RuleFigures& suggestion : answer_.suggestions) {
      if (!isListed(suggestion.rule)) addQualifying(suggestion, tr("Also: %1").arg(formTitleOf(suggestion).toLower()));
    }
    return std::move(entries_);
  }

 private:
  bool byOutcome() const { return analysis_.request.aim.best != Objective::Similar; }

  double meritOf(const FormAnswer& form) const {
    if (!form.best) return std::numeric_limits<double>::lowest();
    if (!byOutcome()) return form.best->similarity;
    return *form.best->meanOutcome * (analysis_.request.aim.best == Objective::HighestOutcome ? 1 : -1);
  }

  bool isListed(const Rule& rule) const {
    return std::ranges::count(entries_, std::optional(rule), &ListEntry::rule) > 0;
  }

  QString formTitleOf(const RuleFigures& figures) const {
    for (const FormAnswer& form : answer_.forms) {
      if (form.best && form.best->rule == figures.rule) return titleOf(form.form);
    }
    return titleOf(searchedFormOf(figures.rule, analysis_.request.limits).value_or(RuleForm::Cutoffs));
  }

  // The banner over the charts says the rest, once the rule is in view.
  QStringList briefCautionsOn(const Assessment& rule) const {
    QStringList cautions = toQt(cautionsOn(analysis_, Assessment{.idleConditions = rule.idleConditions}));
    if (!rule.routesWithoutAchievement.empty()) cautions << tr("Can be passed with no achievement score.");
    return cautions;
  }

  // A rule that is listed already keeps its entry.
  ListEntry& add(const RuleFigures& figures, const QString& label, const QString& summary) {
    const auto known = std::ranges::find(entries_, std::optional(figures.rule), &ListEntry::rule);
    if (known != entries_.end()) return *known;
    const Assessment* assessed = assessmentOf(analysis_, figures.rule);
    const QStringList cautions = briefCautionsOn(assessed ? *assessed : assess(analysis_, figures.rule, monitor_));
    return entries_.emplace_back(ListEntry{label, summary, figures.rule, {}, cautions});
  }

  ListEntry& addQualifying(const RuleFigures& figures, const QString& label) {
    if (byOutcome())
      return add(figures, label,
                 tr("mean %1, changes %2").arg(meanText(figures.meanOutcome), countText(figures.changed)));
    return add(figures, label, tr("changes %1, drops %2").arg(countText(figures.changed), countText(figures.dropped)));
  }

  ListEntry& addFallingShort(const RuleFigures& figures, const QString& label) {
    return add(figures, label,
               (answer_.goal.isImpactRatio() ? tr("selects %1, ratio %2") : tr("selects %1 at %2"))
                   .arg(countText(figures.selected), goalText(answer_.goal, figures)));
  }

  // With one form, the status line says all that there is to say of it.
  void addForms() {
    const std::vector<RuleForm> asked = searchedForms(analysis_.request.limits);
    if (asked.size() < 2) return;
    std::vector<const FormAnswer*> searched;
    searched.reserve(answer_.forms.size());
    for (const FormAnswer& form : answer_.forms) searched.push_back(&form);
    std::ranges::stable_sort(searched, std::greater(), [this](const FormAnswer* form) { return meritOf(*form); });
    for (const FormAnswer* form : searched) addForm(*form);
    std::ranges::stable_partition(entries_, [](const ListEntry& entry) { return entry.rule.has_value(); });
    for (const RuleForm form : asked) {
      if (std::ranges::count(answer_.forms, form, &FormAnswer::form) == 0)
        entries_.push_back({titleOf(form), answer_.interim ? tr("still searching…") : tr("not searched")});
    }
  }

  void addForm(const FormAnswer& form) {
    const bool stopped = form.status == Status::TimeLimit;
    if (!form.best) {
      entries_.push_back({titleOf(form.form), stopped ? tr("stopped before any qualified") : tr("no rule qualifies")});
    } else if (const FormAnswer* twin = twinOf(form)) {
      const QString words = stopped ? tr("stopped, level with %1") : tr("no better than %1");
      entries_.push_back({titleOf(form.form), words.arg(titleOf(twin->form).toLower())});
    } else {
      ListEntry& entry = addQualifying(*form.best, titleOf(form.form));
      if (stopped) entry.remarks << tr("Stopped early: this form may have a better rule.");
    }
  }

  // Finds an earlier form whose best rule leaves this one's nothing to add.
  const FormAnswer* twinOf(const FormAnswer& form) const {
    const bool suggested = std::ranges::count(answer_.suggestions, form.best->rule, &RuleFigures::rule) > 0;
    for (const FormAnswer& other : answer_.forms) {
      if (other.form >= form.form || !other.best) continue;
      if (other.best->rule == form.best->rule || (!suggested && haveTheSameFigures(*other.best, *form.best)))
        return &other;
    }
    return nullptr;
  }

  const Analysis& analysis_;
  const ThresholdAnswer& answer_;
  const Monitor& monitor_;
  std::vector<ListEntry> entries_;
};

}  // namespace

std::vector<ListEntry> listingOf(const Analysis& analysis, const Monitor& monitor) {
  return Lister(analysis, monitor).list();
}

const Assessment* assessmentOf(const Analysis& analysis, const Rule& rule) {
  for (const Assessment& suggestion : analysis.suggestions) {
    if (suggestion.figures.rule == rule) return &suggestion;
  }
  for (const std::optional<Assessment>* other : {&analysis.closest, &analysis.simplest}) {
    if (*other && (*other)->figures.rule == rule) return &**other;
  }
  for (const std::optional<Assessment>& best : analysis.bestOfForms) {
    if (best && best->figures.rule == rule) return &*best;
  }
  return nullptr;
}

}  // namespace greenline
