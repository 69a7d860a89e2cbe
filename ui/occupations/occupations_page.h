#pragma once

#include <memory>
#include <optional>
#include <set>

#include "ui/occupations/remembered_downloads.h"
#include "ui/substitutes/substitute_page.h"

namespace greenline {

struct OccupationData;
class DownloadControls;
class HierarchyView;
class LimitControls;
class PoolBar;
class RequisitionsDialog;

class OccupationsPage : public SubstitutePage {
  Q_OBJECT

 public:
  explicit OccupationsPage(Document& document, QWidget* parent = nullptr);

  Workspace workspace() const override { return Workspace::Occupations; }
  QString title() const override { return tr("Occupations"); }
  void openFile(const QString& path) override;

 protected:
  std::vector<SearchBox::Choice> search(const QString& text, bool finished) const override;
  void showEvent(QShowEvent* event) override;

 private:
  using Role = DataSource OccupationWork::*;

  OccupationWork work() const;
  void chooseDownload(Download download, const DataSource& source);
  void setSource(Role role, const DataSource& source);
  void refresh();
  void load(const OccupationWork& tables);
  void answer(const OccupationWork& work);

  std::optional<OccupationWork> tables_;  // This holds only the sources of data_, or of the load under way.
  std::shared_ptr<const OccupationData> data_;
  OccupationRequest answered_;
  std::shared_ptr<const Substitutes> answer_;
  LimitControls* limits_;
  DownloadControls* downloads_;
  PoolBar* pool_;
  HierarchyView* tree_;
  RequisitionsDialog* requisitions_;
  QList<std::pair<Role, SourceButton*>> sources_;
  std::set<Download> toRemember_;
  bool visited_ = false;
};

}  // namespace greenline
