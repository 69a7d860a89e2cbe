#include <QCoreApplication>
#include <algorithm>

#include "core/base/format.h"
#include "core/import/trial.h"
#include "ui/common/text.h"
#include "ui/thresholds/question/forms.h"

namespace greenline {
namespace {

// This type only lends tr() to the free functions below.
struct SeatsText {
  Q_DECLARE_TR_FUNCTIONS(SeatsForm)
};

QList<std::pair<QString, Range>> usualSizes() {
  return {{SeatsText::tr("About the same (±5%)"), kAboutTheSameSize},
          {SeatsText::tr("Nearly the same (±1%)"), {0.99, 1.01}},
          {SeatsText::tr("Exactly as today"), {1, 1}},
          {SeatsText::tr("The same, up to twice"), Limits().size},
          {SeatsText::tr("Any number"), {0, kNoCeiling}}};
}

void showSize(QComboBox& box, const Limits& limits) {
  const auto sizes = usualSizes();
  box.clear();
  for (const auto& size : sizes) box.addItem(size.first);
  const auto usual = std::ranges::find(sizes, limits.size, &std::pair<QString, Range>::second);
  if (limits.seats) {
    box.addItem(SeatsText::tr("The numbers below"));
  } else if (usual == sizes.end()) {
    box.addItem(SeatsText::tr("%1 to %2 × today")
                    .arg(toQt(formatNumber(limits.size.low)), toQt(formatNumber(limits.size.high))));
  }
  box.setCurrentIndex(box.count() > sizes.size() ? box.count() - 1 : static_cast<int>(usual - sizes.begin()));
}

}  // namespace

void addSeats(RequestForm& form) {
  const RequestForm::Caption caption{
      SeatsText::tr("Seats"),
      SeatsText::tr("How many an alternative may select. Choose from the list, or type the fewest and the most.")};
  QComboBox* size = narrowComboBox();
  describe(size, caption.name, caption.explanation);
  form.addRow(caption, size);
  form.follow(size, [size](const Request& request) { showSize(*size, request.limits); });
  QObject::connect(size, &QComboBox::activated, &form, [&form, caption](int index) {
    if (index >= usualSizes().size()) return;
    form.edit(caption.name, [index](Request& request) {
      request.limits.size = usualSizes()[index].second;
      request.limits.seats.reset();
    });
  });

  ThresholdSession& session = form.session();
  const auto inPeople = [&session](const Request& request) -> std::optional<Range> {
    const auto& figures = session.figures();
    if (request.limits.seats || !figures || !session.hasCurrentRule()) return request.limits.seats;
    return figures->seats;
  };
  QWidget* ends =
      form.range(caption, {.blankText = QStringLiteral("–"), .step = 10, .allowed = {0, kNoCeiling}, .start = 100},
                 {inPeople, limitBinding(&Limits::seats).write});
  form.addRow({{}, caption.explanation}, ends);
  // The numbers follow today's rule as it is dragged, which the rest of the form need not.
  QObject::connect(&session, &ThresholdSession::figuresChanged, ends, [ends, inPeople, &session] {
    const std::optional<Range> seats = inPeople(session.work().request);
    const QList<NumberBox*> boxes = ends->findChildren<NumberBox*>();
    boxes.first()->setValue(seats ? std::optional(seats->low) : std::nullopt);
    boxes.last()->setValue(seats ? std::optional(seats->high) : std::nullopt);
  });
}

}  // namespace greenline
