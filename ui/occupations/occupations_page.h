#pragma once

#include <memory>
#include <optional>

#include "ui/substitutes/substitute_page.h"

namespace greenline {

struct OccupationData;
class HierarchyView;
class LimitControls;

class OccupationsPage : public SubstitutePage {
  Q_OBJECT

 public:
  explicit OccupationsPage(Document& document, QWidget* parent = nullptr);

  Workspace workspace() const override { return Workspace::Occupations; }
  QString title() const override { return tr("Occupations"); }
  void openFile(const QString& path) override;

 protected:
  std::vector<SearchBox::Choice> search(const QString& text, bool finished) const override;

 private:
  using Role = DataSource OccupationWork::*;

  void setSource(Role role, const DataSource& source);
  void refresh();
  void load(const OccupationWork& tables);
  void answer(const OccupationWork& work);

  std::optional<OccupationWork> tables_;  // This holds only the sources of data_, or of the load under way.
  std::shared_ptr<const OccupationData> data_;
  OccupationRequest answered_;
  std::shared_ptr<const Substitutes> answer_;
  LimitControls* limits_;
  HierarchyView* tree_;
  QList<std::pair<Role, SourceButton*>> sources_;
};

}  // namespace greenline
