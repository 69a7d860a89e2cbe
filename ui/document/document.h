#pragma once

#include <QObject>
#include <QUndoStack>
#include <functional>

#include "core/project/data_files.h"
#include "ui/common/open_files.h"

namespace greenline {

// Holds the window's one state. Widgets change it through edit() or drag() and redraw when it signals, never the other
// way. Only the GUI thread may use it, so background work takes a copy of the project.
class Document : public QObject {
  Q_OBJECT

 public:
  using Mutation = std::function<void(Project&)>;

  explicit Document(Project project = {}, QObject* parent = nullptr);
  ~Document() override;

  const Project& project() const { return project_; }

  // Makes one undo step, or none if the mutation changes nothing. The label reads on from "Undo".
  void edit(const QString& label, const Mutation& mutation);
  // Works like edit(), but calls with one label merge until endDrag(). The step vanishes if the value returns.
  void drag(const QString& label, const Mutation& mutation);
  void endDrag() { ++gesture_; }

  // Starts afresh with another project, which counts as saved.
  void reset(Project project);
  // Has every workspace read its files again.
  void reloadData();
  // A workspace calls this when it reads one file again because the user has chosen it.
  void noteReading(const std::string& path) { emit dataRead(path); }

  // A workspace calls this once it has read its files, so that the project is saved with the hashes of what it shows.
  void noteHashes(const Hashes& hashes) { emit dataHashed(hashes); }

  bool isModified() const { return !saved_ || *saved_ != project_; }
  // `saved` is what the project's file now holds, or is empty if no file holds the project.
  void setSaved(std::optional<Project> saved);

  QUndoStack& undoStack() { return undoStack_; }

 signals:
  void thresholdsChanged();
  void occupationsChanged();
  void queriesChanged();
  // This follows the three signals above, on any change to the project or to isModified().
  void changed();
  // reset() and reloadData() emit this before the other signals: files may differ even where their paths do not.
  void replaced();
  void dataRead(const std::string& path);
  void dataHashed(const greenline::Hashes& hashes);

 private:
  class Step;

  void announceChanges();

  Project project_;
  Project announced_;
  std::optional<Project> saved_;
  QUndoStack undoStack_;
  int gesture_ = 0;
  OpenFiles data_{OpenFiles::Kind::Data, [this] { return dataFiles(project_); }};
};

}  // namespace greenline
