#include "ui/shell/application.h"

#include <QApplication>
#include <array>

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/shell/main_window.h"

namespace greenline {
namespace {

// QApplication keeps references to both.
int argumentCount = 1;
std::array<char, 10> programName = {"greenline"};
std::array<char*, 2> argumentValues = {programName.data(), nullptr};

}  // namespace

bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
  return true;
#else
  return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#endif
}

void prepareOffscreenDrawing() {
  if (QCoreApplication::instance() != nullptr) return;
  qputenv("QT_QPA_PLATFORM", "offscreen");
  // Never destroyed: Qt's own statics may be gone by the time ours are.
  new QApplication(argumentCount, argumentValues.data());
}

int runWindow(const std::string& file) {
  const QApplication application(argumentCount, argumentValues.data());
  applyTheme(Theme::System);
  MainWindow window;
  window.show();
  if (!file.empty()) window.openFile(toQt(file));
  return QApplication::exec();
}

}  // namespace greenline
