#include "ui/substitutes/source_button.h"

#include <QFileInfo>

#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/import/import.h"
#include "ui/import/match_columns_dialog.h"

namespace greenline {
namespace {

constexpr int kWidestName = 115;

}  // namespace

SourceButton::SourceButton(const QString& label, const QString& name, const QString& builtinName,
                           const QString& columns, QWidget* parent)
    : QPushButton(parent), label_(label), name_(name), builtinName_(builtinName), filters_(tableFileFilters()) {
  describe(this, name, columns);
  setMenu(new QMenu(this));
  open_ = menu()->addAction(tr("Open %1…").arg(name), this, &SourceButton::open);
  reading_ = menu()->addAction(tr("Reading Options…"), this, &SourceButton::chooseReading);
  builtin_ = menu()->addAction(tr("Use the Built-in Table"), this, [this] { emit chosen({}); });
  setSource({});
}

void SourceButton::setSource(const DataSource& source, bool typed) {
  source_ = source;
  const QFileInfo file(toQt(source.path));
  const QString shown = typed ? tr("Typed in") : source.empty() ? builtinName_ : file.fileName();
  setText(withoutMnemonics(fontMetrics().elidedText(shown, Qt::ElideMiddle, kWidestName)));
  setAccessibleName(tr("%1: %2").arg(name_, shown));
  reading_->setEnabled(!typed && !source.empty() && file.suffix().toLower() != "json");
  builtin_->setEnabled(typed || !source.empty());
}

QAction* SourceButton::addTypingAction() {
  auto* typing = new QAction(tr("Type or Paste %1…").arg(name_), this);
  menu()->insertAction(reading_, typing);
  return typing;
}

void SourceButton::offerMatching(const SheetKind& kind) {
  kind_ = &kind;
  auto* matching = new QAction(tr("Match Columns…"), this);
  matching->setEnabled(reading_->isEnabled());
  connect(reading_, &QAction::enabledChanged, matching, &QAction::setEnabled);
  connect(matching, &QAction::triggered, this, &SourceButton::matchColumns);
  menu()->insertAction(reading_, matching);
}

void SourceButton::matchColumns() {
  auto* dialog = new MatchColumnsDialog(source_, *kind_, this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QDialog::accepted, this, [this, dialog] { emit chosen(dialog->matchedSource()); });
  dialog->open();
}

void SourceButton::open() {
  DataSource source;
  source.path = toStd(askFileToOpen(this, tr("Open %1").arg(name_), filters_));
  if (!source.empty()) emit chosen(source);
}

void SourceButton::chooseReading() {
  if (const auto revised = importTable(this, source_)) emit chosen(*revised);
}

}  // namespace greenline
