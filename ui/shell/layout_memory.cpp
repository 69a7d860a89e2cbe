#include "ui/shell/layout_memory.h"

#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>

#include "ui/common/section.h"

namespace greenline {
namespace {

constexpr auto kGeometryKey = "layout/geometry";
constexpr QSize kFirstSize(1400, 860);

// Two pages may use one name, so the key holds the classes above the widget too.
QString layoutKey(const QWidget* widget) {
  QString key = widget->objectName();
  for (const QWidget* above = widget->parentWidget(); above != nullptr; above = above->parentWidget()) {
    const QString name = above->metaObject()->className();
    if (name.startsWith("greenline::")) key.prepend(name.section("::", 1) + '.');
  }
  return "layout/" + key;
}

template <typename Widget, typename Visit>
void forEachNamed(const QMainWindow& window, Visit visit) {
  for (Widget* widget : window.findChildren<Widget*>()) {
    if (!widget->objectName().isEmpty()) visit(*widget, layoutKey(widget));
  }
}

}  // namespace

void rememberLayout(const QMainWindow& window) {
  QSettings settings;
  settings.setValue(kGeometryKey, window.saveGeometry());
  forEachNamed<QSplitter>(window, [&](auto& each, const auto& key) { settings.setValue(key, each.saveState()); });
  forEachNamed<QTabWidget>(window, [&](auto& each, const auto& key) { settings.setValue(key, each.currentIndex()); });
  forEachNamed<Section>(window, [&](auto& each, const auto& key) { settings.setValue(key, each.isExpanded()); });
}

void restoreLayout(QMainWindow& window) {
  const QSettings settings;
  if (!window.restoreGeometry(settings.value(kGeometryKey).toByteArray())) {
    const QSize room = window.screen()->availableSize();
    window.resize(kFirstSize.boundedTo(room));
    if (window.size() != kFirstSize) window.setWindowState(Qt::WindowMaximized);
  }
  forEachNamed<QSplitter>(window,
                          [&](auto& each, const auto& key) { each.restoreState(settings.value(key).toByteArray()); });
  forEachNamed<QTabWidget>(window, [&](auto& each, const auto& key) {
    each.setCurrentIndex(settings.value(key, each.currentIndex()).toInt());
  });
  forEachNamed<Section>(
      window, [&](auto& each, const auto& key) { each.setExpanded(settings.value(key, each.isExpanded()).toBool()); });
}

}  // namespace greenline
