#include <QActionGroup>
#include <QMenuBar>

#include "core/analysis/samples.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/shell/help.h"
#include "ui/shell/main_window.h"

namespace greenline {
namespace {

// Not every desktop has a standard key for every action.
void setKeys(QAction* action, QKeySequence::StandardKey standard, const QKeySequence& usual) {
  QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
  keys.removeAll(usual);
  keys.prepend(usual);
  action->setShortcuts(keys);
}

}  // namespace

void MainWindow::addFileMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&File"));
  menu->addAction(tr("&New Project"), QKeySequence::New, this,
                  [this] { askAboutUnsavedChanges([this] { session_.startNew(); }); });
  menu->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseFile);
  menu->addMenu(recent_);
  QMenu* sampleMenu = menu->addMenu(tr("Open Sa&mple"));
  for (const Sample& sample : samples()) {
    sampleMenu->addAction(withoutMnemonics(toQt(sample.title)), this, [this, &sample] {
      document_.edit(tr("Open Sample"), [&](Project& project) { project.thresholds = sample.workInWindow(); });
      showPage(Workspace::Thresholds);
    });
  }
  sampleMenu->addAction(tr("US occupations"), this, [this] {
    document_.edit(tr("Open Sample"), [](Project& project) { project.occupations = {}; });
    showPage(Workspace::Occupations);
  });
  sampleMenu->addAction(tr("Image search queries"), this, [this] {
    document_.edit(tr("Open Sample"), [](Project& project) { project.queries = {}; });
    showPage(Workspace::Queries);
  });
  menu->addSeparator();
  menu->addAction(tr("&Save"), QKeySequence::Save, this, [this] { save(); });
  setKeys(menu->addAction(tr("Save &As…"), this, [this] { saveAs(); }), QKeySequence::SaveAs,
          Qt::CTRL | Qt::SHIFT | Qt::Key_S);
  menu->addSeparator();
  menu->addAction(tr("Write Re&port…"), QKeySequence::Print, this, &MainWindow::writeReport);
  // The shortcut includes Shift, since on X11 a text field keeps Ctrl+E for itself.
  menu->addAction(tr("&Export Chart…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this, &MainWindow::exportChart);
  menu->addSeparator();
  QAction* quit = menu->addAction(tr("&Quit"), this, &QWidget::close);
  quit->setMenuRole(QAction::QuitRole);
  setKeys(quit, QKeySequence::Quit, Qt::CTRL | Qt::Key_Q);
}

void MainWindow::addEditMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&Edit"));
  QAction* undo = document_.undoStack().createUndoAction(this, tr("&Undo"));
  QAction* redo = document_.undoStack().createRedoAction(this, tr("&Redo"));
  undo->setShortcuts(QKeySequence::Undo);
  setKeys(redo, QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
  // The change may have been on another tab.
  connect(undo, &QAction::triggered, this,
          [this] { showStatus(tr("Undone: %1").arg(document_.undoStack().redoText())); });
  menu->addActions({undo, redo});
}

void MainWindow::addViewMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&View"));
  for (int tab = 0; tab < pages_.size(); ++tab) {
    menu->addAction('&' + pages_[tab]->title(), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab), this,
                    [this, tab] { tabs_->setCurrentIndex(tab); });
  }
  menu->addSeparator();
  QMenu* themeMenu = menu->addMenu(tr("&Colours"));
  auto* themes = new QActionGroup(this);
  for (const auto& [theme, name] : {std::pair(Theme::System, tr("As the &System")),
                                    std::pair(Theme::Light, tr("&Light")), std::pair(Theme::Dark, tr("&Dark"))}) {
    QAction* action = themeMenu->addAction(name, [chosen = theme] { chooseTheme(chosen); });
    action->setCheckable(true);
    action->setChecked(theme == chosenTheme());
    themes->addAction(action);
  }
}

void MainWindow::addHelpMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&Help"));
  menu->addAction(tr("&Terms Explained"), QKeySequence::HelpContents, this, [this] { showTerms(this); });
  menu->addAction(tr("&About Greenline"), this, [this] { showAbout(this); })->setMenuRole(QAction::AboutRole);
}

}  // namespace greenline
