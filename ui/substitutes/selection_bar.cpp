#include "ui/substitutes/selection_bar.h"

#include <QBoxLayout>
#include <algorithm>

#include "core/model/occupation_wording.h"
#include "core/model/search_pool.h"
#include "core/model/substitute_wording.h"
#include "ui/common/text.h"

namespace greenline {

SelectionBar::SelectionBar(QWidget* parent)
    : QWidget(parent),
      text_(plainLabel()),
      pin_(new QPushButton),
      makeCurrent_(new QPushButton(tr("Start from This"))) {
  text_->setObjectName("selection");
  text_->setTextFormat(Qt::RichText);
  text_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  pin_->setObjectName("pin");
  makeCurrent_->setObjectName("makeCurrent");
  makeCurrent_->setToolTip(tr("Look for alternatives to this one instead."));
  connect(pin_, &QPushButton::clicked, this, [this] { emit pinToggled(QString(name_)); });
  connect(makeCurrent_, &QPushButton::clicked, this, [this] { emit madeCurrent(QString(name_)); });

  auto* buttons = new QVBoxLayout;
  // The bar grows upwards with its text, so at its foot the buttons stay under the pointer.
  buttons->addStretch();
  buttons->addWidget(pin_);
  buttons->addWidget(makeCurrent_);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(text_, 1);
  layout->addLayout(buttons);
}

void SelectionBar::setSelection(const Substitutes& answer, const Candidate& selected,
                                const std::vector<std::string>& pinned) {
  const bool query = answer.kind == CandidateKind::Query;
  const bool isAlternative = selected.name != answer.current.name;
  name_ = toQt(selected.name);
  QStringList sentences{toQt(figuresSentence(answer, selected)), toQt(cautionExplained(answer, selected))};
  if (!query) sentences += toQt(additionSentence(answer, searchPoolOf(answer, pinned), selected));
  sentences += toQt(differenceSentences(answer, selected));
  text_->setText("<b>" + name_.toHtmlEscaped() + "</b> " + sentences.join(' ').toHtmlEscaped());

  pin_->setText(std::ranges::count(pinned, selected.name) > 0 ? tr("Unpin") : query ? tr("Pin") : tr("Pin to Search"));
  pin_->setToolTip(query ? tr("Keep this alternative, to compare it with others and to have it in the report.")
                         : tr("Search for this occupation as well as the current one. The pin stays with this role."));
  pin_->setEnabled(isAlternative);
  makeCurrent_->setEnabled(isAlternative && (selected.share || !query));
}

}  // namespace greenline
