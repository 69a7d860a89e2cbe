#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

#include "core/import/preview.h"
#include "core/request/request.h"

namespace greenline {

// Asks for a derived rank: of which score, within which column, under what name.
class RankDialog : public QDialog {
  Q_OBJECT

 public:
  RankDialog(const Preview& preview, const Request& request, QWidget* parent = nullptr);

  RankColumn rank() const;
  // Returns the rule that takes the top tenth, if the user chose that in place of a rank.
  std::optional<Rule> ruleInstead() const;

 private:
  QComboBox* score_ = new QComboBox;
  QComboBox* direction_ = new QComboBox;
  QComboBox* within_ = new QComboBox;
  QLineEdit* name_ = new QLineEdit;
  bool wantsTopTenth_ = false;
};

}  // namespace greenline
