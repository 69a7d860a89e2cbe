#pragma once

#include <QAction>
#include <QWidget>

#include "ui/thresholds/question/form.h"

// These functions make the parts of the question panel. The caller owns each.
namespace greenline {

// Names the data, with a button for each action and one for the notes on it. `prepare` is offered with the notes.
QWidget* dataStep(ThresholdSession& session, const QList<QAction*>& actions, QAction& prepare);
// Asks for the groups, what an alternative must achieve for them, and the outcome that it must keep.
QWidget* goalStep(ThresholdSession& session);
// Asks which forms of rule are searched, on what, and for how many seats.
QWidget* changeStep(ThresholdSession& session);

// Asks for filters, and for the columns with rarer roles.
QWidget* poolForm(ThresholdSession& session);
QWidget* furtherGoalForm(ThresholdSession& session);
QWidget* limitsForm(ThresholdSession& session);
// Asks for the steps and ranges of cutoffs and weights.
QWidget* numbersForm(ThresholdSession& session);
QWidget* searchForm(ThresholdSession& session);

// These add rows to one of those forms.
void addGroups(RequestForm& form);
void addFurtherGroups(RequestForm& form);
void addScores(RequestForm& form);
void addSeats(RequestForm& form);
void addOutcome(RequestForm& form);
void addOutcomeLimits(RequestForm& form);

}  // namespace greenline
