#include "ui/thresholds/question/requirement_field.h"

#include "core/pool/rule_check.h"
#include "ui/common/text.h"

namespace greenline {

RequirementField::RequirementField(RequestForm& form)
    : RuleField([&form] { return std::span(form.session().loader().columns()); }), form_(form) {
  setObjectName("requirement");
  setPlaceholderText(tr("no requirement"));
  connect(this, &QLineEdit::editingFinished, this, &RequirementField::read);
  form.follow(this, [this](const Request& request) { showRequirement(request.limits.requirement); });
}

void RequirementField::showRequirement(const Rule& requirement) {
  const Table* table = form_.session().loader().table();
  setEnabled(table != nullptr);
  const QString stated = requirement.isEveryone()
                             ? QString()
                             : toQt(table ? formatRuleFor(requirement, table->columnNames()) : formatRule(requirement));
  if (table != nullptr && stated == shown_) return;
  shown_ = stated;
  setText(stated);
  setCursorPosition(0);
  emit problemChanged({});
}

void RequirementField::read() {
  emit problemChanged({});
  const DataLoader& loader = form_.session().loader();
  const QString typed = text().trimmed();
  if (typed == shown_ || loader.table() == nullptr) return;
  try {
    const PoolSpec& spec = form_.session().work().request.pool;
    const Rule rule =
        typed.isEmpty() ? Rule() : readRuleFor(*loader.table(), loader.columns(), spec, toStd(text())).rule;
    form_.edit(tr("Requirement"), [&](Request& request) { request.limits.requirement = rule; });
  } catch (const Error& error) {
    emit problemChanged(messageText(error.what()));
    pointAt(error);
  }
}

}  // namespace greenline
