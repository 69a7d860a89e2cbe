#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>
#include <deque>
#include <functional>
#include <optional>
#include <set>

#include "core/project/project_file.h"
#include "ui/common/job.h"
#include "ui/document/document.h"
#include "ui/document/recovery.h"

namespace greenline {

// Ties a document to the disk: its file, the state of its data files, and a copy to recover after a crash.
//
// Only the GUI thread may call it. Opening, saving and relinking hash the data on another thread, so they finish later;
// their signals and callbacks arrive on the GUI thread.
class ProjectSession : public QObject {
  Q_OBJECT

 public:
  explicit ProjectSession(Document& document);
  ~ProjectSession() override;

  // Returns what a new window shows: the first sample, and the other workspaces' examples.
  static Project startingProject();

  // The path is empty until a project is opened or saved.
  const QString& path() const { return path_; }
  QString name() const;
  Job& job() { return job_; }

  // Calls `next` once any opening or saving has finished, and never if that fails.
  void whenIdle(std::function<void()> next);

  void startNew();
  void open(const QString& path);
  // Emits changedOnDisk(), and writes nothing, if somebody else has written to the project's own file.
  void save(const QString& path, const std::function<void()>& afterwards = {});
  // Saves over whatever the project's own file now holds.
  void replace(const std::function<void()>& afterwards = {});
  // Takes over the work in a copy that a crash left.
  void recover(const std::shared_ptr<RecoveryFile>& abandoned);
  // The session calls this itself a moment after each change.
  void storeRecoveryCopy();

  // Returns the first data file in use that is missing, or is not what the project was saved with.
  std::optional<DataProblem> dataProblem() const;
  // Returns the first data file that has been written to or moved since it was read.
  std::optional<std::string> editedData() const;
  void relinkData(const DataProblem& problem, const QString& newPath);
  void acceptChangedData(const DataProblem& problem);

 signals:
  // While a project is opening, an edit would be lost.
  void openingChanged(bool opening);
  void opened();
  void saved();
  // `afterwards` is what was to follow the save.
  void changedOnDisk(const std::function<void()>& afterwards);
  void failed(const QString& headline, const QString& message);
  void dataStateChanged();

 private:
  void load(std::function<OpenedProject(const Monitor&)> read, const QString& path, std::function<void()> afterwards);
  void write(const QString& path, const std::optional<std::string>& lastHash, const std::function<void()>& afterwards);
  bool storeRecoveryWork();
  Job::Failure reportAs(const QString& headline);
  void runWaiting();
  Hashes hashesToKeep() const;
  void followDocument();
  void followReading(const std::string& path);
  void watchData();

  Document& document_;
  QString path_;
  std::string fileHash_;  // The project's file had this hash when it was last read or saved here.
  OpenFiles open_{OpenFiles::Kind::Project, [this] { return std::vector{path_.toStdString()}; }};
  Hashes savedHashes_;
  Hashes readHashes_;  // These are the hashes of the bytes that the workspaces show.
  std::vector<DataProblem> problems_;
  std::vector<std::string> pathsInUse_;
  std::set<std::string> edited_;
  std::deque<std::function<void()>> waiting_;
  Job job_;
  RecoveryFile recovery_;
  QTimer recoveryDelay_;
  QFileSystemWatcher dataWatcher_;
};

}  // namespace greenline
