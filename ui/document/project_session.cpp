#include "ui/document/project_session.h"

#include <QFileInfo>
#include <algorithm>

#include "core/analysis/samples.h"
#include "core/base/files.h"
#include "core/occupations/onet/onet_files.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr int kRecoveryDelayMilliseconds = 1000;

}  // namespace

ProjectSession::ProjectSession(Document& document) : document_(document) {
  recoveryDelay_.setSingleShot(true);
  recoveryDelay_.setInterval(kRecoveryDelayMilliseconds);
  connect(&recoveryDelay_, &QTimer::timeout, this, &ProjectSession::storeRecoveryCopy);
  connect(&document_, &Document::changed, this, &ProjectSession::followDocument);
  // Watching starts afresh with each reading, since a file that was replaced is no longer watched.
  connect(&document_, &Document::replaced, this, [this] {
    edited_.clear();
    readHashes_.clear();
    watchData();
  });
  connect(&document_, &Document::dataRead, this, &ProjectSession::followReading);
  connect(&document_, &Document::dataHashed, this, [this](const Hashes& hashes) {
    for (const auto& [file, hash] : hashes) readHashes_[file] = hash;
  });
  connect(&dataWatcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
    if (edited_.insert(toStd(file)).second) emit dataStateChanged();
  });
}

ProjectSession::~ProjectSession() {
  recovery_.discard();
}

Project ProjectSession::startingProject() {
  return {.thresholds = samples().front().workInWindow()};
}

QString ProjectSession::name() const {
  return path_.isEmpty() ? tr("Untitled") : QFileInfo(path_).completeBaseName();
}

void ProjectSession::whenIdle(std::function<void()> next) {
  if (!job_.busy()) return next();
  waiting_.push_back(std::move(next));
}

void ProjectSession::runWaiting() {
  while (!job_.busy() && !waiting_.empty()) {
    const std::function<void()> next = std::move(waiting_.front());
    waiting_.pop_front();
    next();
  }
}

void ProjectSession::startNew() {
  load([](const Monitor&) { return OpenedProject{{startingProject()}}; }, {}, [] {});
}

void ProjectSession::open(const QString& path) {
  load([file = toStd(path)](const Monitor& monitor) { return openProject(file, monitor); }, path, [] {});
}

void ProjectSession::recover(const std::shared_ptr<RecoveryFile>& abandoned) {
  load(
      [abandoned](const Monitor&) {
        return OpenedProject{abandoned->work(), abandoned->projectHash()};
      },
      abandoned->projectPath(),
      [this, abandoned] {
        document_.setSaved(std::nullopt);
        if (storeRecoveryWork()) abandoned->discard();
      });
}

void ProjectSession::load(std::function<OpenedProject(const Monitor&)> read, const QString& path,
                          std::function<void()> afterwards) {
  using Loaded = std::pair<OpenedProject, std::vector<DataProblem>>;
  if (job_.busy()) return whenIdle([=, this] { load(read, path, afterwards); });
  emit openingChanged(true);
  job_.start(
      [read = std::move(read)](const Monitor& monitor) {
        const OpenedProject found = read(monitor);
        return Loaded(found, checkData(found.saved, monitor));
      },
      [this, path, afterwards = std::move(afterwards)](Loaded loaded) {
        emit openingChanged(false);
        path_ = path;
        fileHash_ = loaded.first.fileHash;
        savedHashes_ = std::move(loaded.first.saved.hashes);
        problems_ = std::move(loaded.second);
        document_.reset(std::move(loaded.first.saved.project));
        afterwards();
        emit opened();
        runWaiting();
      },
      [this](const std::exception_ptr& error) {
        emit openingChanged(false);
        reportAs(tr("The project could not be opened."))(error);
      });
}

// Until the user has seen and accepted other data, the project goes on naming the data that it was made with.
Hashes ProjectSession::hashesToKeep() const {
  Hashes kept = readHashes_;
  for (const DataProblem& problem : problems_) {
    if (!problem.savedHash.empty()) kept[problem.path] = problem.savedHash;
  }
  return kept;
}

void ProjectSession::save(const QString& path, const std::function<void()>& afterwards) {
  if (job_.busy()) return whenIdle([=, this] { save(path, afterwards); });
  write(path, isSameFile(toStd(path), toStd(path_)) ? std::optional(fileHash_) : std::nullopt, afterwards);
}

void ProjectSession::replace(const std::function<void()>& afterwards) {
  whenIdle([=, this] { write(path_, std::nullopt, afterwards); });
}

void ProjectSession::write(const QString& path, const std::optional<std::string>& lastHash,
                           const std::function<void()>& afterwards) {
  job_.start(
      // The monitor is ignored: a save that has begun is finished, whatever the user does next.
      [project = document_.project(), settled = hashesToKeep(), guard = OpenFiles::guardForProject(),
       file = toStd(path), lastHash](const Monitor&) mutable {
        const SavedProject written{project, hashData(project, settled)};
        return OpenedProject{written, saveProjectTo(guard.claim(file), written, lastHash)};
      },
      [this, path, afterwards](OpenedProject written) {
        path_ = path;
        fileHash_ = written.fileHash;
        savedHashes_ = std::move(written.saved.hashes);
        document_.setSaved(std::move(written.saved.project));
        storeRecoveryCopy();
        emit saved();
        if (afterwards) afterwards();
        runWaiting();
      },
      [this, afterwards](const std::exception_ptr& error) {
        try {
          std::rethrow_exception(error);
        } catch (const ProjectChangedOnDisk&) {
          waiting_.clear();
          // No file holds this window's work any more, so closing must ask and a crash must leave a copy.
          document_.setSaved(std::nullopt);
          emit changedOnDisk(afterwards);
        } catch (const std::exception&) {
          reportAs(tr("The project was not saved."))(error);
        }
      });
}

bool ProjectSession::storeRecoveryWork() {
  // A file that has not been read yet keeps the hash that it was saved with.
  Hashes hashes = hashesToKeep();
  hashes.insert(savedHashes_.begin(), savedHashes_.end());
  return recovery_.store({document_.project(), hashes}, path_, fileHash_);
}

void ProjectSession::storeRecoveryCopy() {
  recoveryDelay_.stop();
  if (document_.isModified()) {
    storeRecoveryWork();
  } else {
    recovery_.discard();
  }
}

std::optional<DataProblem> ProjectSession::dataProblem() const {
  // Problems outlive a relinking, so that undoing it brings them back.
  const auto found = std::ranges::find_if(
      problems_, [this](const DataProblem& problem) { return std::ranges::count(pathsInUse_, problem.path) > 0; });
  return found == problems_.end() ? std::nullopt : std::optional(*found);
}

std::optional<std::string> ProjectSession::editedData() const {
  return edited_.empty() ? std::nullopt : std::optional(*edited_.begin());
}

void ProjectSession::relinkData(const DataProblem& problem, const QString& newPath) {
  if (job_.busy()) return whenIdle([=, this] { relinkData(problem, newPath); });
  // The user can pick only a file, so any of O*NET's tables stands for their folder.
  const bool isOnet = problem.path == document_.project().occupations.onet.path;
  const std::string file = isOnet ? onetHolding(toStd(newPath)) : toStd(newPath);
  job_.start([file](const Monitor& monitor) { return hashOfData(file, monitor); },
             [this, problem, file](const std::string& hash) {
               std::erase_if(problems_, [&](const DataProblem& other) { return other.path == file; });
               if (!problem.savedHash.empty() && hash != problem.savedHash) {
                 problems_.push_back({DataProblem::Kind::Changed, file, problem.savedHash});
               }
               if (file == problem.path) {
                 document_.reloadData();
               } else {
                 document_.edit(tr("Relink Data"), [&](Project& project) { relink(project, problem.path, file); });
               }
               runWaiting();
             },
             reportAs(tr("That file could not be used.")));
}

void ProjectSession::acceptChangedData(const DataProblem& problem) {
  savedHashes_.erase(problem.path);
  std::erase(problems_, problem);
  document_.setSaved(std::nullopt);
  emit dataStateChanged();
}

Job::Failure ProjectSession::reportAs(const QString& headline) {
  return [this, headline](const std::exception_ptr& error) {
    waiting_.clear();
    emit failed(headline, messageOf(error));
  };
}

void ProjectSession::followDocument() {
  recoveryDelay_.start();
  if (dataPaths(document_.project()) != pathsInUse_) watchData();
}

void ProjectSession::followReading(const std::string& path) {
  edited_.erase(path);
  readHashes_.erase(path);
  if (QFileInfo(toQt(path)).isFile()) {
    // A missing file is back, but only its hash shows whether it is the same.
    if (const auto problem = std::ranges::find(problems_, path, &DataProblem::path);
        problem != problems_.end() && problem->kind == DataProblem::Kind::Missing) {
      relinkData(*problem, toQt(path));
    }
  }
  watchData();
}

void ProjectSession::watchData() {
  pathsInUse_ = dataPaths(document_.project());
  std::erase_if(edited_, [this](const std::string& file) { return std::ranges::count(pathsInUse_, file) == 0; });
  std::erase_if(readHashes_, [this](const auto& read) { return std::ranges::count(pathsInUse_, read.first) == 0; });
  if (!dataWatcher_.files().isEmpty()) dataWatcher_.removePaths(dataWatcher_.files());
  for (const QString& file : toQt(pathsInUse_)) {
    if (QFileInfo(file).isFile()) dataWatcher_.addPath(file);
  }
  emit dataStateChanged();
}

}  // namespace greenline
