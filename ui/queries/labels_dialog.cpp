#include "ui/queries/labels_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QScrollArea>
#include <algorithm>

#include "core/queries/labels.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

// More than this is a column of remarks, not of labels.
constexpr std::size_t kMostLabelsOffered = 100;

}  // namespace

LabelsDialog::LabelsDialog(const std::vector<std::string>& labels, const std::vector<LabelChange>& changes,
                           QWidget* parent)
    : QDialog(parent), labels_(labels), problem_(new Notice) {
  setWindowTitle(tr("Merge or Leave Out Labels"));
  if (labels_.size() > kMostLabelsOffered) {
    labels_.resize(kMostLabelsOffered);
    problem_->setMessage(Notice::Kind::Warning, tr("Only the first %1 labels are listed.").arg(kMostLabelsOffered));
  }
  const std::vector<LabelChange> shown = changes.empty() ? proposeLabelChanges(labels_) : changes;
  auto* rows = new QWidget;
  auto* form = new QFormLayout(rows);
  for (const std::string& label : labels_) {
    choices_.append(makeChoice(label, shown));
    form->addRow(plainLabel(toQt(label)), choices_.back());
  }
  auto* scroller = new QScrollArea;
  scroller->setWidget(rows);
  scroller->setWidgetResizable(true);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  connect(buttons, &QDialogButtonBox::accepted, this, &LabelsDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &LabelsDialog::reject);

  QString advice = tr("A result whose label is left out does not count, so it no longer lowers any share.");
  if (shown != changes) advice += u' ' + tr("The changes below are only proposed. Please check them.");
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(plainLabel(advice));
  layout->addWidget(scroller, 1);
  layout->addWidget(problem_);
  layout->addWidget(buttons);
  resize(28 * fontMetrics().height(), 20 * fontMetrics().height());
}

QComboBox* LabelsDialog::makeChoice(const std::string& label, const std::vector<LabelChange>& changes) {
  auto* choice = new QComboBox;
  choice->setAccessibleName(tr("What to do with %1").arg(toQt(label)));
  choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  choice->addItem(tr("Keep"));
  choice->addItem(tr("Leave out"), QString());
  for (const std::string& other : labels_) {
    if (other != label) choice->addItem(tr("Count as “%1”").arg(toQt(other)), toQt(other));
  }
  const auto change =
      std::ranges::find(changes, labelKey(label), [](const LabelChange& it) { return labelKey(it.from); });
  if (change != changes.end()) choice->setCurrentIndex(std::max(0, choice->findData(toQt(change->to))));
  return choice;
}

std::vector<LabelChange> LabelsDialog::changes() const {
  std::vector<LabelChange> changes;
  for (int row = 0; row < choices_.size(); ++row) {
    const QVariant target = choices_[row]->currentData();
    if (target.isValid()) changes.push_back({labels_[row], toStd(target.toString())});
  }
  return changes;
}

void LabelsDialog::accept() {
  const std::vector<LabelChange> chosen = changes();
  const auto chained = std::ranges::find_if(
      chosen, [&](const LabelChange& change) { return std::ranges::count(chosen, change.to, &LabelChange::from) > 0; });
  if (chained != chosen.end()) {
    problem_->setMessage(Notice::Kind::Error,
                         tr("“%1” counts as “%2”, so keep “%2” as it is.").arg(toQt(chained->from), toQt(chained->to)));
  } else if (chosen.size() == labels_.size()) {
    problem_->setMessage(Notice::Kind::Error, tr("Keep at least one label."));
  } else {
    QDialog::accept();
  }
}

}  // namespace greenline
