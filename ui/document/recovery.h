#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QString>
#include <memory>

#include "core/project/project_json.h"

namespace greenline {

// Keeps a copy of one window's unsaved work. The window holds a lock on it, so a copy with no live lock was left by a
// crash.
class RecoveryFile {
 public:
  // Starts a new copy, with nothing in it yet.
  RecoveryFile();
  // Locks and returns the latest copy that a crash left behind, or returns null.
  static std::unique_ptr<RecoveryFile> findAbandoned();

  // `projectPath` is where the work would be saved, if anywhere, and `projectHash` is that file's last known hash.
  // Returns whether the copy was written.
  bool store(const SavedProject& work, const QString& projectPath, const std::string& projectHash = {});
  void discard();

  // Throws DataError if the copy cannot be read.
  SavedProject work() const;
  QString projectPath() const;
  std::string projectHash() const;
  QDateTime storedAt() const;

 private:
  explicit RecoveryFile(QString path);

  QString path_;
  QLockFile lock_;
};

}  // namespace greenline
