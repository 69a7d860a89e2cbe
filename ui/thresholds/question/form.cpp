#include "ui/thresholds/question/form.h"

#include <QPushButton>
#include <QWheelEvent>

#include "core/base/text.h"
#include "core/request/edits.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

class NarrowComboBox : public QComboBox {
 protected:
  void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

RequestForm::RequestForm(ThresholdSession& session, QWidget* parent)
    : QWidget(parent), session_(session), rows_(new QFormLayout(this)) {
  rows_->setContentsMargins(4, 0, 0, 0);
  rows_->setVerticalSpacing(3);
  rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
  connect(&session.loader(), &DataLoader::tableChanged, this, &RequestForm::outdated);
  connect(&session, &ThresholdSession::poolChanged, this, &RequestForm::outdated);
  connect(&session, &ThresholdSession::figuresChanged, this, [this] {
    shown_.current = session_.work().request.current;
    if (shown_ == session_.work().request) return;
    shown_ = session_.work().request;
    emit outdated();
  });
}

void RequestForm::follow(QObject* owner, const std::function<void(const Request&)>& show) {
  connect(this, &RequestForm::outdated, owner, [this, show] { show(session_.work().request); });
  show(session_.work().request);
}

void RequestForm::edit(const QString& what, const std::function<void(Request&)>& change) const {
  session_.edit(tr("Change %1").arg(withoutMnemonics(what)), [&](ThresholdWork& work) { change(work.request); });
}

NumberBox* RequestForm::number(const Caption& caption, const NumberBox::Options& options,
                               const Binding<Number>& binding) {
  auto* box = new NumberBox(options);
  box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  describe(box, caption.name, caption.explanation);
  follow(box, [box, binding](const Request& request) { box->setValue(binding.read(request)); });
  connect(box, &NumberBox::edited, this, [this, caption, binding](Number value) {
    edit(caption.name, [&](Request& request) { binding.write(request, value); });
  });
  return box;
}

QWidget* RequestForm::range(const Caption& caption, const NumberBox::Options& options,
                            const Binding<std::optional<Range>>& binding) {
  const auto end = [&](const QString& name, double Range::*side) {
    const auto read = [binding, side](const Request& request) {
      const std::optional<Range> both = binding.read(request);
      return both ? Number(*both.*side) : std::nullopt;
    };
    const auto write = [binding, side](Request& request, Number value) {
      if (!value) return binding.write(request, std::nullopt);
      Range both = binding.read(request).value_or(Range{*value, *value});
      both.*side = *value;
      binding.write(request, both.low <= both.high ? both : Range{*value, *value});
    };
    return number({name.arg(caption.name), caption.explanation}, options, {read, write});
  };
  auto* pair = new QWidget;
  auto* row = new QHBoxLayout(pair);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(4);
  row->addWidget(end(tr("%1, least"), &Range::low), 1);
  row->addWidget(new QLabel(tr("to")));
  row->addWidget(end(tr("%1, most"), &Range::high), 1);
  return pair;
}

NumberBox* RequestForm::addNumber(const Caption& caption, const NumberBox::Options& options,
                                  const Binding<Number>& binding) {
  NumberBox* box = number(caption, options, binding);
  addRow(caption, box);
  return box;
}

QComboBox* RequestForm::addChoice(const Caption& caption, const QList<Choice>& choices,
                                  const Binding<QString>& binding) {
  QComboBox* box = narrowComboBox();
  describe(box, caption.name, caption.explanation);
  for (const Choice& choice : choices) {
    box->addItem(choice.text, choice.value);
    box->setItemData(box->count() - 1, plainToolTip(choice.explanation), Qt::ToolTipRole);
  }
  follow(box, [box, binding](const Request& request) { box->setCurrentIndex(box->findData(binding.read(request))); });
  connect(box, &QComboBox::activated, this, [this, box, caption, binding] {
    edit(caption.name, [&](Request& request) { binding.write(request, box->currentData().toString()); });
  });
  addRow(caption, box);
  return box;
}

QComboBox* RequestForm::addColumn(const Caption& caption, std::string PoolSpec::*role, const QString& noneText) {
  QComboBox* box = narrowComboBox();
  describe(box, caption.name, caption.explanation);
  follow(box, [this, box, role, noneText](const Request& request) {
    offerColumns(*box, session_.loader().table(), noneText, request.pool.*role);
  });
  connect(box, &QComboBox::activated, this, [this, box, caption, role] {
    edit(caption.name, [&](Request& request) { setRole(request, role, toStd(box->currentData().toString())); });
  });
  addRow(caption, box);
  return box;
}

QCheckBox* RequestForm::addSwitch(const Caption& caption, const Binding<bool>& binding) {
  auto* box = new QCheckBox(withoutMnemonics(caption.name));
  describe(box, caption.name, caption.explanation);
  follow(box, [box, binding](const Request& request) { box->setChecked(binding.read(request)); });
  connect(box, &QCheckBox::clicked, this, [this, caption, binding](bool on) {
    edit(caption.name, [&](Request& request) { binding.write(request, on); });
  });
  rows_->addRow(box);
  return box;
}

void RequestForm::addRemovable(const QString& what, const std::function<std::vector<Filter>(const Request&)>& read,
                               const std::function<void(Request&, const Filter&)>& remove, bool columnsAlone) {
  auto* list = new QVBoxLayout;
  list->setSpacing(2);
  rows_->addRow(list);
  follow(list, [=, this](const Request& request) {
    while (const std::unique_ptr<QLayoutItem> old{list->takeAt(0)}) {
      old->widget()->hide();
      old->widget()->deleteLater();
    }
    for (const Filter& test : read(request)) {
      const QString text = columnsAlone ? toQt(test.column) : tr("%1 = %2").arg(toQt(test.column), toQt(test.value));
      const QString action = tr("Remove the %1 %2").arg(what.toLower(), text);
      auto* button = new QPushButton("✕  " + withoutMnemonics(text));
      button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
      describe(button, action, action);
      connect(button, &QPushButton::clicked, this,
              [=, this] { edit(what, [&](Request& edited) { remove(edited, test); }); });
      list->addWidget(button);
    }
  });
}

void RequestForm::addForEach(const std::function<std::vector<std::string>(const Request&)>& read,
                             const std::function<QWidget*(const std::vector<std::string>&)>& make) {
  auto* slot = new QVBoxLayout;
  rows_->addRow(slot);
  follow(slot, [=, listed = std::make_shared<std::vector<std::string>>()](const Request& request) {
    const std::vector<std::string> names = read(request);
    if (std::exchange(*listed, names) == names) return;
    if (const std::unique_ptr<QLayoutItem> old{slot->takeAt(0)}) delete old->widget();
    if (!names.empty()) slot->addWidget(make(names));
  });
}

void RequestForm::addRow(const Caption& caption, QWidget* field) {
  QLabel* label = plainLabel(caption.name);
  label->setWordWrap(false);
  // Each part of the panel is a form of its own, and this lines their fields up.
  label->setMinimumWidth(std::max(label->sizeHint().width(), 9 * fontMetrics().horizontalAdvance(u'0')));
  label->setToolTip(plainToolTip(caption.explanation));
  rows_->addRow(label, field);
}

QComboBox* narrowComboBox() {
  auto* box = new NarrowComboBox;
  box->setFocusPolicy(Qt::StrongFocus);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMinimumContentsLength(3);
  return box;
}

void offerColumns(QComboBox& box, const Table* table, const QString& noneText, const std::string& chosen) {
  std::vector<std::string> names = table ? table->columnNames() : std::vector<std::string>();
  if (!chosen.empty()) setListed(names, chosen, true);
  box.clear();
  box.addItem(noneText, QString());
  for (const std::string& name : names) {
    box.addItem(toQt(name), toQt(name));
    if (sameName(name, chosen)) box.setCurrentIndex(box.count() - 1);
  }
}

}  // namespace greenline
