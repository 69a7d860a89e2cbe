#include "ui/common/rule_field.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyleOptionFrame>
#include <QStylePainter>

#include "core/rule/text/completion.h"
#include "ui/common/elided_label.h"
#include "ui/common/text.h"

namespace greenline {

RuleField::RuleField(Columns columns, QWidget* parent) : QLineEdit(parent), columns_(std::move(columns)) {
  // Qt would otherwise cut a long rule short without a word.
  setMaxLength(std::numeric_limits<int>::max());
  completer_->setWidget(this);
  completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
  connect(this, &QLineEdit::textEdited, this, &RuleField::offer);
  connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &RuleField::insertChoice);
}

QFont RuleField::smallFont() const {
  QFont small = font();
  small.setPointSizeF(0.85 * fontInfo().pointSizeF());
  return small;
}

void RuleField::makeRoomForTwoLines() {
  setMinimumHeight(2 * QFontMetrics(smallFont()).height() + 2);
}

// A long rule can be read whole until someone types in it.
void RuleField::paintEvent(QPaintEvent* event) {
  const QRect box = rect().adjusted(4, 1, -4, -1);
  if (hasFocus() || fontMetrics().horizontalAdvance(text()) <= box.width()) return QLineEdit::paintEvent(event);
  QStyleOptionFrame frame;
  initStyleOption(&frame);
  QStylePainter painter(this);
  painter.drawPrimitive(QStyle::PE_PanelLineEdit, frame);
  painter.setFont(smallFont());
  painter.setPen(palette().color(QPalette::Text));
  drawElidedLines(painter, box, text(), Qt::AlignLeft | Qt::AlignVCenter);
}

void RuleField::pointAt(const Error& error) {
  const auto* place = dynamic_cast<const TextPlace*>(&error);
  if (place == nullptr) return;
  const std::string typed = toStd(text());
  const auto characters = [&](std::size_t start, std::size_t length) {
    return static_cast<int>(toQt(std::string_view(typed).substr(std::min(start, typed.size()), length)).size());
  };
  setSelection(characters(0, place->start), characters(place->start, place->length));
}

void RuleField::offer() {
  const std::string typed = toStd(text().left(cursorPosition()));
  const Completions completions = completionsOf(typed, columns_());
  model_->setStringList(toQt(completions.choices));
  QAbstractItemView* list = completer_->popup();
  if (completions.choices.empty()) return list->hide();
  start_ = static_cast<int>(toQt(std::string_view(typed).substr(0, completions.start)).size());
  QRect place = cursorRect();
  place.setWidth(std::max(140, list->sizeHintForColumn(0) + list->verticalScrollBar()->sizeHint().width() + 12));
  completer_->complete(place);
  list->setCurrentIndex({});
}

void RuleField::insertChoice(const QString& choice) {
  setSelection(start_, cursorPosition() - start_);
  insert(choice);
}

// Qt would move the focus on Tab before the field saw the key.
bool RuleField::focusNextPrevChild(bool next) {
  return !completer_->popup()->isVisible() && QLineEdit::focusNextPrevChild(next);
}

// The list sends its keys here first. Tab takes a choice, and so does Enter if one has been picked with the arrows.
void RuleField::keyPressEvent(QKeyEvent* event) {
  QAbstractItemView* list = completer_->popup();
  const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
  if (!list->isVisible() || (!enters && event->key() != Qt::Key_Tab)) return QLineEdit::keyPressEvent(event);
  const QModelIndex picked = list->currentIndex();
  list->hide();
  if (enters && !picked.isValid()) return QLineEdit::keyPressEvent(event);
  insertChoice(picked.isValid() ? picked.data().toString() : model_->stringList().first());
  event->accept();
}

}  // namespace greenline
