#include "ui/document/document.h"

#include <utility>

namespace greenline {

// A project holds choices and no data, so a step can afford a copy from before and one from after.
class Document::Step : public QUndoCommand {
 public:
  Step(Document& document, const QString& label, Project after)
      : QUndoCommand(label),
        document_(document),
        before_(document.project_),
        after_(std::move(after)),
        gesture_(document.gesture_) {}

  void undo() override {
    document_.endDrag();
    document_.project_ = before_;
  }
  void redo() override { document_.project_ = after_; }
  int id() const override { return 0; }

  bool mergeWith(const QUndoCommand* other) override {
    const auto* next = static_cast<const Step*>(other);
    if (next->gesture_ != gesture_ || next->text() != text()) return false;
    after_ = next->after_;
    setObsolete(after_ == before_);
    return true;
  }

 private:
  Document& document_;
  Project before_;
  Project after_;
  int gesture_;
};

Document::Document(Project project, QObject* parent)
    : QObject(parent), project_(std::move(project)), announced_(project_), saved_(project_) {
  // Changes are announced once the stack has settled, so that a listener may make an edit of its own.
  connect(&undoStack_, &QUndoStack::indexChanged, this, &Document::announceChanges);
}

Document::~Document() {
  undoStack_.disconnect(this);
}

void Document::edit(const QString& label, const Mutation& mutation) {
  endDrag();
  drag(label, mutation);
  endDrag();
}

void Document::drag(const QString& label, const Mutation& mutation) {
  Project after = project_;
  mutation(after);
  if (after != project_) undoStack_.push(new Step(*this, label, std::move(after)));
}

void Document::reset(Project project) {
  undoStack_.clear();
  project_ = std::move(project);
  announced_ = project_;
  saved_ = project_;
  reloadData();
}

void Document::reloadData() {
  emit replaced();
  emit thresholdsChanged();
  emit occupationsChanged();
  emit queriesChanged();
  emit changed();
}

void Document::setSaved(std::optional<Project> saved) {
  saved_ = std::move(saved);
  endDrag();
  emit changed();
}

void Document::announceChanges() {
  const Project before = std::exchange(announced_, project_);
  if (before.thresholds != project_.thresholds) emit thresholdsChanged();
  if (before.occupations != project_.occupations) emit occupationsChanged();
  if (before.queries != project_.queries) emit queriesChanged();
  if (before != project_) emit changed();
}

}  // namespace greenline
