#include "ui/document/document.h"

#include <gmock/gmock.h>

#include <QSignalSpy>

namespace greenline {
namespace {

Document::Mutation cellSize(int size) {
  return [size](Project& project) { project.smallestCellShown = size; };
}

TEST(Document, UndoesAndRedoesAnEditAndSignalsOnlyItsWorkspace) {
  Document document;
  const QSignalSpy queries(&document, &Document::queriesChanged);
  const QSignalSpy thresholds(&document, &Document::thresholdsChanged);
  document.edit("Ask", [](Project& project) { project.queries.request.query = "ceo"; });
  EXPECT_TRUE(document.isModified());
  document.undoStack().undo();
  EXPECT_FALSE(document.isModified());
  document.undoStack().redo();
  EXPECT_EQ(document.project().queries.request.query, "ceo");
  EXPECT_EQ(queries.count(), 3);
  EXPECT_EQ(thresholds.count(), 0);
}

TEST(Document, TakesNoStepForNoChange) {
  Document document;
  document.edit("Same", cellSize(10));
  EXPECT_EQ(document.undoStack().count(), 0);
}

TEST(Document, MakesOneStepOfEachDragButNotOfEdits) {
  Document document;
  const QSignalSpy changes(&document, &Document::changed);
  for (const int size : {11, 12, 13}) document.drag("Drag", cellSize(size));
  document.endDrag();
  for (const int size : {14, 15}) document.drag("Drag", cellSize(size));
  for (const int size : {16, 17}) document.edit("Drag", cellSize(size));
  EXPECT_EQ(changes.count(), 7);
  for (const int size : {16, 15, 13, 10}) {
    document.undoStack().undo();
    EXPECT_EQ(document.project().smallestCellShown, size);
  }
}

TEST(Document, ForgetsADragThatReturns) {
  Document document;
  const QSignalSpy changes(&document, &Document::changed);
  for (const int size : {11, 12, 10}) document.drag("Drag", cellSize(size));
  EXPECT_EQ(document.undoStack().count(), 0);
  EXPECT_EQ(changes.count(), 3);
  EXPECT_FALSE(document.isModified());
}

}  // namespace
}  // namespace greenline
