#include "ui/shell/undo_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace greenline {
namespace {

// A field claims these keys whether or not it has a use for them.
class UndoKeyFilter : public QObject {
 public:
  using QObject::QObject;

  bool eventFilter(QObject* watched, QEvent* event) override {
    if (event->type() != QEvent::ShortcutOverride) return false;
    const auto* field = qobject_cast<QLineEdit*>(watched);
    if (field == nullptr) field = watched->findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly);
    if (field == nullptr) return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->matches(QKeySequence::Undo)) return !field->isModified() || !field->isUndoAvailable();
    return key->matches(QKeySequence::Redo) && !field->isRedoAvailable();
  }
};

}  // namespace

void passUndoKeysOn(QWidget* window) {
  auto* filter = new UndoKeyFilter(window);
  QObject::connect(qApp, &QApplication::focusChanged, filter, [window, filter](QWidget* /*old*/, QWidget* now) {
    if (now != nullptr && now->window() == window) now->installEventFilter(filter);
  });
}

}  // namespace greenline
