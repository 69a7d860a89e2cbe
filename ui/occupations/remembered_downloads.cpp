#include "ui/occupations/remembered_downloads.h"

#include <QFileInfo>
#include <QSettings>

#include "ui/common/text.h"

namespace greenline {
namespace {

const char* settingOf(Download download) {
  return download == Download::Onet ? "occupations/onet" : "occupations/wages";
}

}  // namespace

DataSource OccupationWork::*roleOf(Download download) {
  return download == Download::Onet ? &OccupationWork::onet : &OccupationWork::wages;
}

QString rememberedPath(Download download) {
  const QString path = QSettings().value(settingOf(download)).toString();
  return QFileInfo::exists(path) ? path : QString();
}

void rememberPath(Download download, const QString& path) {
  QSettings().setValue(settingOf(download), path.isEmpty() ? path : QFileInfo(path).absoluteFilePath());
}

OccupationWork withRememberedDownloads(OccupationWork work) {
  if (work != OccupationWork()) return work;
  for (const Download download : {Download::Onet, Download::Wages}) {
    setDownload(work, download, {.path = toStd(rememberedPath(download))});
  }
  return work;
}

OccupationWork& occupationsToEdit(Project& project) {
  return project.occupations = withRememberedDownloads(project.occupations);
}

void setDownload(OccupationWork& work, Download download, const DataSource& source) {
  if (download == Download::Onet && source.empty() != work.onet.empty()) {
    work.request.noMorePreparation = !source.empty();
    work.request.nearness = Nearness::Path;
  }
  work.*roleOf(download) = source;
}

}  // namespace greenline
