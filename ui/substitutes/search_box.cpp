#include "ui/substitutes/search_box.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <algorithm>
#include <span>

namespace greenline {
namespace {

constexpr int kNameRole = Qt::UserRole;
constexpr int kChoicesInView = 12;
constexpr std::size_t kMostChoices = 2000;

}  // namespace

SearchBox::SearchBox(Search search, QWidget* parent)
    : QLineEdit(parent),
      search_(std::move(search)),
      choices_(new QStandardItemModel(this)),
      completer_(new QCompleter(choices_, this)) {
  completer_->setWidget(this);
  completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
  completer_->setMaxVisibleItems(kChoicesInView);
  popup()->setAccessibleName(tr("Matches"));
  popup()->setFrameStyle(QFrame::Box | QFrame::Plain);
  setTextMargins(4, 3, 4, 3);

  connect(this, &QLineEdit::textEdited, this, [this] { offer(search_(text(), false)); });
  connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this, [this](const QModelIndex& index) {
    if (index.data(kNameRole).isValid()) choose(index.data(kNameRole).toString());
  });
}

void SearchBox::setCurrent(const QString& name) {
  current_ = name;
  showCurrent();
}

void SearchBox::offerAll() {
  setFocus();
  offer(search_({}, false));
}

void SearchBox::showCurrent() {
  setText(current_);
  setCursorPosition(0);
  if (hasFocus()) selectAll();
}

void SearchBox::offer(const std::vector<Choice>& choices) {
  QList<QStandardItem*> items;
  for (const Choice& choice : std::span(choices).first(std::min(choices.size(), kMostChoices))) {
    items.append(new QStandardItem(choice.label));
    items.back()->setData(choice.name, kNameRole);
  }
  if (choices.empty() || choices.size() > kMostChoices) {
    items.append(new QStandardItem(choices.empty() ? tr("Nothing matches. Try fewer words, or another name.")
                                                   : tr("There are more. Type to narrow the list.")));
    items.back()->setEnabled(false);
  }
  for (QStandardItem* item : std::as_const(items)) item->setSizeHint({0, fontMetrics().height() + 8});
  choices_->clear();
  choices_->appendColumn(items);
  completer_->complete();
  popup()->setCurrentIndex({});
}

void SearchBox::finish() {
  const std::vector<Choice> meanings = search_(text(), true);
  if (meanings.size() == 1 && meanings.front().sure) {
    choose(meanings.front().name);
    return;
  }
  offer(meanings);
  popup()->setCurrentIndex(popup()->model()->index(0, 0));
}

void SearchBox::choose(const QString& name) {
  popup()->hide();
  showCurrent();
  emit chosen(name);
}

void SearchBox::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    // The completer takes a highlighted choice, but only if the key is left to it.
    const bool highlighted = popup()->isVisible() && popup()->currentIndex().isValid();
    event->setAccepted(!highlighted);
    if (!highlighted) finish();
  } else if (key == Qt::Key_Down && !popup()->isVisible()) {
    offer(search_(text() == current_ ? QString() : text(), false));
  } else if (key == Qt::Key_Escape) {
    popup()->hide();
    showCurrent();
  } else {
    QLineEdit::keyPressEvent(event);
  }
}

void SearchBox::mouseReleaseEvent(QMouseEvent* event) {
  QLineEdit::mouseReleaseEvent(event);
  // Whoever clicks on the current name means to type another.
  if (text() == current_ && !hasSelectedText()) selectAll();
}

void SearchBox::focusOutEvent(QFocusEvent* event) {
  QLineEdit::focusOutEvent(event);
  if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) showCurrent();
}

}  // namespace greenline
