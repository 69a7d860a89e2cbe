#pragma once

#include <QAction>
#include <QList>
#include <QWidget>

#include "ui/common/job.h"
#include "ui/document/document.h"

namespace greenline {

class Chart;
struct ProjectAnswers;

// A page is one tab of the main window. Its constructor takes the Document, and it shows that project as it is from the
// start. The window remembers the state of its splitters, tab widgets and Sections that have an object name.
class WorkspacePage : public QWidget {
  Q_OBJECT

 public:
  using QWidget::QWidget;

  virtual Workspace workspace() const = 0;
  virtual QString title() const = 0;
  // The status bar shows this while the page is in front and there is nothing newer to say.
  virtual QString footnote() const { return {}; }

  // Opens a table that was dropped on this page or chosen with File > Open. Projects never come here.
  virtual void openFile(const QString& path) = 0;
  // Lists the actions for the menu that bears the page's title while it is in front. The page owns them.
  virtual QList<QAction*> menuActions() { return {}; }

  // Returns the chart for File > Export Chart, or null if none is in view.
  virtual Chart* chartInView() const = 0;

  // Hands the report the answer that is on screen. Call it when the page is not busy. Throws Error if there is none.
  virtual void addAnswerTo(ProjectAnswers& answers) const = 0;

  bool busy() const;

 signals:
  void busyChanged();
  // The status bar shows this remark for a moment.
  void statusMessage(const QString& text);

 protected:
  // The page counts as busy while this job is, which the status bar shows.
  void watch(Job& job);

 private:
  QList<const QObject*> busyJobs_;
};

}  // namespace greenline
