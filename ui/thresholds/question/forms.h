#pragma once

#include <QWidget>

#include "ui/thresholds/session.h"

// The parts of the question panel. The caller owns each.
namespace greenline {

// The group column, and who is in focus and who is compared.
QWidget* groupForm(ThresholdSession& session);
// Which scores are searched, and which way each is better.
QWidget* scoreForm(ThresholdSession& session);
// The target, and how many an alternative may select.
QWidget* goalForm(ThresholdSession& session);
QWidget* limitsForm(ThresholdSession& session);
// Filters, and the columns with rarer roles.
QWidget* poolForm(ThresholdSession& session);
QWidget* searchForm(ThresholdSession& session);

}  // namespace greenline
