#include "ui/shell/application.h"

#include <QApplication>
#include <QIcon>
#include <QLibraryInfo>
#include <QLoggingCategory>
#include <QTranslator>
#include <array>

#include "core/base/version.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/shell/main_window.h"

namespace greenline {
namespace {

// QApplication keeps references to the count and the values, so they must outlive it.
int argumentCount = 1;
std::array<char, 10> programName = {"greenline"};
std::array<char*, 2> argumentValues = {programName.data(), nullptr};

void loadTranslation(const QString& catalogue, const QString& folder) {
  auto* translator = new QTranslator(QCoreApplication::instance());
  if (translator->load(QLocale(), catalogue, "_", folder)) QCoreApplication::installTranslator(translator);
}

void introduceApplication() {
  QApplication::setOrganizationName("greenline");
  QApplication::setApplicationName("greenline");
  QApplication::setApplicationDisplayName("Greenline");
  QApplication::setApplicationVersion(toQt(version()));
  QApplication::setDesktopFileName("org.example.Greenline");
  QApplication::setWindowIcon(QIcon(":/icons/greenline.svg"));
  loadTranslation("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
  loadTranslation("greenline", QApplication::applicationDirPath() + "/../share/greenline/translations");
}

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
  // Qt's complaints about the desktop session mean nothing to a script.
  QLoggingCategory::setFilterRules("default.warning=false");
  // It is never destroyed, because Qt's own statics may be gone by the time ours are.
  new QApplication(argumentCount, argumentValues.data());
}

int runWindow(const std::string& file) {
  const QApplication application(argumentCount, argumentValues.data());
  introduceApplication();
  applyTheme(chosenTheme());
  MainWindow window;
  window.show();
  if (!file.empty()) window.openFile(toQt(file));
  return QApplication::exec();
}

}  // namespace greenline
