#pragma once

#include <QComboBox>
#include <QDialog>
#include <string>
#include <vector>

#include "core/queries/request.h"

namespace greenline {

class Notice;

// Asks which labels of the results to merge, and which to leave out.
class LabelsDialog : public QDialog {
  Q_OBJECT

 public:
  // With no changes so far, it starts from a proposal.
  LabelsDialog(const std::vector<std::string>& labels, const std::vector<LabelChange>& changes,
               QWidget* parent = nullptr);

  std::vector<LabelChange> changes() const;
  void accept() override;

 private:
  QComboBox* makeChoice(const std::string& label, const std::vector<LabelChange>& changes);

  std::vector<std::string> labels_;
  QList<QComboBox*> choices_;  // An item's data is the label to count as, and "Keep" has none.
  Notice* problem_;
};

}  // namespace greenline
