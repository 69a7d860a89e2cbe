#pragma once

#include "core/apply/apply.h"
#include "ui/import/table_dialog.h"

namespace greenline {

// Shows whom a rule selects in another file, and writes the decisions.
class ApplyDialog : public TableDialog {
  Q_OBJECT

 public:
  ApplyDialog(const DataSource& source, Rule rule, QWidget* parent = nullptr);

  void addCaution(const QString& text);

  // Asks where to write. The dialog stays open to show the summary.
  void accept() override;
  void saveTo(const QString& path);

 protected:
  void previewChanged() override;

 private:
  QString summary(const DecisionCounts& counts) const;

  Rule rule_;
};

}  // namespace greenline
