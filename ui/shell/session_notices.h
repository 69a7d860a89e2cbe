#pragma once

#include <QWidget>

#include "ui/common/notice.h"
#include "ui/document/project_session.h"

namespace greenline {

// Shows the banners above the tabs, which offer work to recover and warn of data that has moved or changed.
class SessionNotices : public QWidget {
  Q_OBJECT

 public:
  SessionNotices(Document& document, ProjectSession& session);

 signals:
  void recoveryWanted(const std::shared_ptr<greenline::RecoveryFile>& abandoned);

 private:
  void offerRecovery();
  void showDataState();
  void showDataProblem(const DataProblem& problem);
  void showDataEdited(const std::string& path);

  Document& document_;
  ProjectSession& session_;
  std::shared_ptr<RecoveryFile> abandoned_;
  Notice* recovery_;
  Notice* data_;
};

}  // namespace greenline
