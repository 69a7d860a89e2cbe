#include "ui/shell/recent_menu.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr auto kRecentKey = "recentFiles";
constexpr int kMostRecent = 9;
constexpr int kFolderWidth = 360;

QStringList recentFiles() {
  return QSettings().value(kRecentKey).toStringList();
}

}  // namespace

RecentMenu::RecentMenu(QWidget* parent) : QMenu(tr("Open &Recent"), parent) {
  connect(this, &QMenu::aboutToShow, this, &RecentMenu::rebuild);
}

void RecentMenu::remember(const QString& path) {
  QStringList files = recentFiles();
  files.removeAll(path);
  files.prepend(path);
  QSettings().setValue(kRecentKey, files.mid(0, kMostRecent));
}

void RecentMenu::rebuild() {
  clear();
  const QStringList files = recentFiles();
  for (int place = 0; place < files.size(); ++place) {
    const QFileInfo file(files[place]);
    const QString folder = fontMetrics().elidedText(QDir::toNativeSeparators(file.path()), Qt::ElideLeft, kFolderWidth);
    addAction(QString("&%1  %2  —  %3")
                  .arg(QString::number(place + 1), withoutMnemonics(file.fileName()), withoutMnemonics(folder)),
              this, [this, file] { emit chosen(file.filePath()); });
  }
  if (files.isEmpty()) addAction(tr("Nothing opened yet"))->setEnabled(false);
  addSeparator();
  addAction(tr("&Clear the List"), [] { QSettings().remove(kRecentKey); })->setEnabled(!files.isEmpty());
}

}  // namespace greenline
