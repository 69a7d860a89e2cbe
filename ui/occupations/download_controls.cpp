#include "ui/occupations/download_controls.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>

#include "core/occupations/onet/onet_files.h"
#include "core/occupations/wages.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

constexpr int kWidestFileName = 125;

// An address with no scheme is short enough for the side pane.
QString shortAddress(std::string_view address) {
  return toQt(address).remove("https://www.");
}

}  // namespace

DownloadControls::DownloadControls(QWidget* parent) : QWidget(parent) {
  (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
  const auto action = [this](const QString& text, Download download, const std::function<QString()>& ask) {
    openActions_.append(new QAction(text, this));
    connect(openActions_.back(), &QAction::triggered, this, [this, download, ask] {
      if (const QString path = ask(); !path.isEmpty()) choose(download, path);
    });
    return openActions_.back();
  };
  addRow(Download::Onet, tr("O*NET"),
         tr("Adds titles, related jobs, preparation and skills. Free from %1").arg(shortAddress(kOnetAddress)),
         {action(tr("Open O*NET Zip File…"), Download::Onet,
                 [this] { return askFileToOpen(this, tr("Open O*NET"), tr("Zip files (*.zip)")); }),
          action(tr("Open O*NET Folder…"), Download::Onet,
                 [this] { return QFileDialog::getExistingDirectory(this, tr("Open O*NET")); })});
  addRow(Download::Wages, tr("Wages"), tr("Adds pay. Take the national table from %1").arg(shortAddress(kWagesAddress)),
         {action(tr("Open Wage Table…"), Download::Wages,
                 [this] { return askFileToOpen(this, tr("Open Wage Table"), tableFileFilters()); })});
  setWork({});
}

void DownloadControls::addRow(Download download, const QString& label, const QString& whereFrom,
                              const QList<QAction*>& opening) {
  auto* button = new QPushButton;
  describe(button, label, whereFrom + '\n' + tr("Greenline remembers it for new projects."));
  auto* menu = new QMenu(button);
  button->setMenu(menu);
  menu->addActions(opening);
  const Row row{button, smallPrint(whereFrom),
                menu->addAction(tr("Use the One Opened Before"), this,
                                [this, download] { choose(download, rememberedPath(download)); }),
                menu->addAction(tr("Do Without It"), this, [this, download] { choose(download, {}); })};
  row.whereFrom->setTextInteractionFlags(Qt::TextSelectableByMouse);
  rows_.emplace(download, row);

  auto* name = new QLabel(label);
  name->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Wages")) + 12);
  name->setBuddy(button);
  auto* line = new QHBoxLayout;
  line->addWidget(name);
  line->addWidget(button, 1);
  static_cast<QVBoxLayout*>(layout())->addLayout(line);
  layout()->addWidget(row.whereFrom);
}

void DownloadControls::choose(Download download, const QString& path) {
  emit chosen(download, {.path = toStd(path)});
}

void DownloadControls::setWork(const OccupationWork& work) {
  for (const auto& [download, row] : rows_) {
    const QString path = toQt((work.*roleOf(download)).path);
    const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, kWidestFileName);
    row.button->setText(path.isEmpty() ? tr("Open") : withoutMnemonics(name));
    row.whereFrom->setVisible(path.isEmpty());
    row.remembered->setVisible(path.isEmpty() && !rememberedPath(download).isEmpty());
    row.without->setVisible(!path.isEmpty());
  }
}

}  // namespace greenline
