#include "ui/document/project_session.h"

#include <QFileInfo>
#include <algorithm>

#include "core/analysis/samples.h"
#include "core/project/project_file.h"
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
  connect(&document_, &Document::replaced, this, &ProjectSession::watchData);
  connect(&dataWatcher_, &QFileSystemWatcher::fileChanged, this, &ProjectSession::dataEdited);
}

ProjectSession::~ProjectSession() {
  recovery_.discard();
}

Project ProjectSession::startingProject() {
  return {.thresholds = samples().front().work};
}

QString ProjectSession::name() const {
  return path_.isEmpty() ? tr("Untitled") : QFileInfo(path_).completeBaseName();
}

void ProjectSession::startNew() {
  load([](const Monitor&) { return SavedProject{startingProject()}; }, {}, [] {});
}

void ProjectSession::open(const QString& path) {
  load([file = toStd(path)](const Monitor& monitor) { return readProject(file, monitor); }, path, [] {});
}

void ProjectSession::recover(const std::shared_ptr<RecoveryFile>& abandoned) {
  load([abandoned](const Monitor&) { return abandoned->work(); }, abandoned->projectPath(),
       [this, abandoned] {
         document_.setSaved(std::nullopt);
         if (recovery_.store({document_.project(), savedHashes_}, path_)) abandoned->discard();
       });
}

void ProjectSession::load(std::function<SavedProject(const Monitor&)> read, const QString& path,
                          std::function<void()> afterwards) {
  using Loaded = std::pair<SavedProject, std::vector<DataProblem>>;
  job_.start(
      [read = std::move(read)](const Monitor& monitor) {
        const SavedProject found = read(monitor);
        return Loaded(found, checkData(found, monitor));
      },
      [this, path, afterwards = std::move(afterwards)](Loaded loaded) {
        path_ = path;
        savedHashes_ = std::move(loaded.first.hashes);
        problems_ = std::move(loaded.second);
        document_.reset(std::move(loaded.first.project));
        afterwards();
        emit opened();
      },
      reportAs(tr("The project could not be opened.")));
}

void ProjectSession::save(const QString& path, const std::function<void()>& afterwards) {
  // Until the user settles a problem, the project goes on naming the data that it was made with.
  Hashes settled;
  for (const DataProblem& problem : problems_) {
    if (!problem.savedHash.empty()) settled[problem.path] = problem.savedHash;
  }
  job_.start(
      // Not given the monitor: a save that has begun is finished, whatever the user does next.
      [project = document_.project(), settled, file = toStd(path)](const Monitor&) {
        SavedProject written{project, hashData(project, settled)};
        writeProject(file, written);
        return written;
      },
      [this, path, afterwards](SavedProject written) {
        path_ = path;
        savedHashes_ = std::move(written.hashes);
        document_.setSaved(std::move(written.project));
        storeRecoveryCopy();
        emit saved();
        if (afterwards) afterwards();
      },
      reportAs(tr("The project was not saved.")));
}

void ProjectSession::storeRecoveryCopy() {
  recoveryDelay_.stop();
  if (document_.isModified()) {
    recovery_.store({document_.project(), savedHashes_}, path_);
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

void ProjectSession::relinkData(const DataProblem& problem, const QString& newPath) {
  const std::string file = toStd(newPath);
  job_.start([file](const Monitor& monitor) { return hashOfFile(file, monitor); },
             [this, problem, file](const std::string& hash) {
               std::erase_if(problems_, [&](const DataProblem& other) { return other.path == file; });
               if (!problem.savedHash.empty() && hash != problem.savedHash) {
                 problems_.push_back({DataProblem::Kind::Changed, file, problem.savedHash});
               }
               if (file == problem.path) return document_.reloadData();
               document_.edit(tr("Relink Data"), [&](Project& project) { relink(project, problem.path, file); });
             },
             reportAs(tr("That file could not be used.")));
}

void ProjectSession::acceptChangedData(const DataProblem& problem) {
  savedHashes_.erase(problem.path);
  std::erase(problems_, problem);
  document_.setSaved(std::nullopt);
  emit dataProblemChanged();
}

Job::Failure ProjectSession::reportAs(const QString& headline) {
  return [this, headline](const std::exception_ptr& error) { emit failed(headline, messageOf(error)); };
}

void ProjectSession::followDocument() {
  recoveryDelay_.start();
  if (dataPaths(document_.project()) != pathsInUse_) watchData();
}

void ProjectSession::watchData() {
  pathsInUse_ = dataPaths(document_.project());
  if (!dataWatcher_.files().isEmpty()) dataWatcher_.removePaths(dataWatcher_.files());
  for (const QString& file : toQt(pathsInUse_)) {
    if (QFileInfo(file).isFile()) dataWatcher_.addPath(file);
  }
  emit dataProblemChanged();
}

}  // namespace greenline
