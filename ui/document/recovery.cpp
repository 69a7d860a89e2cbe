#include "ui/document/recovery.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include "core/base/error.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr auto kWorkKey = "work";
constexpr auto kProjectPathKey = "projectPath";
constexpr auto kProjectHashKey = "projectHash";

QDir recoveryFolder() {
  QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
  folder.mkpath(".");
  QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
  return folder;
}

}  // namespace

RecoveryFile::RecoveryFile()
    : RecoveryFile(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".ini")) {}

// QSettings takes the name ending in ".lock" for itself.
RecoveryFile::RecoveryFile(QString path) : path_(std::move(path)), lock_(path_ + ".owner") {
  // A lock goes stale when its process ends, never through age.
  lock_.setStaleLockTime(0);
  lock_.tryLock();
}

std::unique_ptr<RecoveryFile> RecoveryFile::findAbandoned() {
  for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.ini"}, QDir::Files, QDir::Time)) {
    std::unique_ptr<RecoveryFile> copy(new RecoveryFile(file.filePath()));
    if (copy->lock_.isLocked()) return copy;
  }
  return nullptr;
}

bool RecoveryFile::store(const SavedProject& work, const QString& projectPath, const std::string& projectHash) {
  QSettings file(path_, QSettings::IniFormat);
  try {
    file.setValue(kWorkKey, toQt(formatProject(work)));
  } catch (const DataError&) {
    return false;
  }
  file.setValue(kProjectPathKey, projectPath);
  file.setValue(kProjectHashKey, toQt(projectHash));
  file.sync();
  return file.status() == QSettings::NoError;
}

void RecoveryFile::discard() {
  QFile::remove(path_);
}

SavedProject RecoveryFile::work() const {
  return parseProject(toStd(QSettings(path_, QSettings::IniFormat).value(kWorkKey).toString()), toStd(path_));
}

QString RecoveryFile::projectPath() const {
  return QSettings(path_, QSettings::IniFormat).value(kProjectPathKey).toString();
}

std::string RecoveryFile::projectHash() const {
  return toStd(QSettings(path_, QSettings::IniFormat).value(kProjectHashKey).toString());
}

QDateTime RecoveryFile::storedAt() const {
  return QFileInfo(path_).lastModified();
}

}  // namespace greenline
