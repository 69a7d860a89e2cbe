#pragma once

#include <memory>
#include <optional>

#include "ui/substitutes/substitute_page.h"

namespace greenline {

struct QueryData;

class QueriesPage : public SubstitutePage {
  Q_OBJECT

 public:
  explicit QueriesPage(Document& document, QWidget* parent = nullptr);

  Workspace workspace() const override { return Workspace::Queries; }
  QString title() const override { return tr("Search queries"); }
  void openFile(const QString& path) override;

 protected:
  std::vector<SearchBox::Choice> search(const QString& text, bool finished) const override;

 private:
  using Role = DataSource QueryWork::*;

  // `typed`, unless empty, stands in for the source.
  void setSource(Role role, const DataSource& source, const std::string& typed = {});
  void askToType(Role role);
  void askAboutLabels();
  void refresh();
  void load(const QueryWork& tables);

  std::optional<QueryWork> tables_;  // This holds only the sources of data_, or of the load under way.
  std::shared_ptr<const QueryData> data_;
  SourceButton* results_;
  SourceButton* related_;
  QAction* labels_;
};

}  // namespace greenline
