#include "ui/shell/session_notices.h"

#include <QDir>
#include <QFileInfo>
#include <QVBoxLayout>

#include "ui/common/dialogs.h"
#include "ui/common/text.h"

namespace greenline {

SessionNotices::SessionNotices(Document& document, ProjectSession& session)
    : document_(document), session_(session), recovery_(new Notice), data_(new Notice) {
  recovery_->setObjectName("recoveryNotice");
  data_->setObjectName("dataNotice");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 0, 4, 0);
  column->addWidget(recovery_);
  column->addWidget(data_);
  connect(&session_, &ProjectSession::dataStateChanged, this, &SessionNotices::showDataState);
  connect(&session_, &ProjectSession::opened, this, &SessionNotices::offerRecovery);
  offerRecovery();
}

void SessionNotices::offerRecovery() {
  if (!abandoned_ || !abandoned_->storedAt().isValid()) abandoned_ = RecoveryFile::findAbandoned();
  if (!abandoned_) return recovery_->clear();
  const QString file = QFileInfo(abandoned_->projectPath()).fileName();
  recovery_->setMessage(Notice::Kind::Warning,
                        tr("Greenline ended before your changes to %1 were saved. A copy from %2 can be recovered.")
                            .arg(file.isEmpty() ? tr("an untitled project") : file,
                                 locale().toString(abandoned_->storedAt(), QLocale::ShortFormat)));
  recovery_->addButton(tr("Recover"), [this] { emit recoveryWanted(abandoned_); });
  recovery_->addButton(tr("Discard"), [this] {
    abandoned_->discard();
    offerRecovery();
  });
}

void SessionNotices::showDataState() {
  if (const std::optional<std::string> edited = session_.editedData()) return showDataEdited(*edited);
  if (const std::optional<DataProblem> problem = session_.dataProblem()) return showDataProblem(*problem);
  data_->clear();
}

void SessionNotices::showDataProblem(const DataProblem& problem) {
  const QString path = QDir::toNativeSeparators(toQt(problem.path));
  const auto locate = [this, problem] {
    const QString title = tr("Locate %1").arg(QFileInfo(toQt(problem.path)).fileName());
    const QString found = askFileToOpen(this, title, tableFileFilters());
    if (!found.isEmpty()) session_.relinkData(problem, found);
  };
  if (problem.kind == DataProblem::Kind::Missing) {
    data_->setMessage(Notice::Kind::Error, tr("This project's data is no longer at %1, or cannot be read there. Your "
                                              "rules and settings are kept.")
                                               .arg(path));
    data_->addButton(tr("Locate the File…"), locate);
    return;
  }
  data_->setMessage(Notice::Kind::Warning, tr("%1 is not the data that this project was saved with. The figures shown "
                                              "come from the file as it is now.")
                                               .arg(path));
  data_->addButton(tr("Use This Data"), [this, problem] { session_.acceptChangedData(problem); });
  data_->addButton(tr("Locate the Original…"), locate);
}

void SessionNotices::showDataEdited(const std::string& path) {
  data_->setMessage(Notice::Kind::Warning, tr("%1 has been changed or moved since it was read. The figures shown are "
                                              "from before that.")
                                               .arg(QDir::toNativeSeparators(toQt(path))));
  data_->addButton(tr("Read It Again"), [this] { document_.reloadData(); });
}

}  // namespace greenline
