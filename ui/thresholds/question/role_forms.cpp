#include <QCoreApplication>
#include <algorithm>

#include "core/base/format.h"
#include "core/pool/selection_sums.h"
#include "core/request/aim.h"
#include "core/request/edits.h"
#include "ui/common/text.h"
#include "ui/thresholds/question/form.h"
#include "ui/thresholds/question/forms.h"
#include "ui/thresholds/question/popup_box.h"
#include "ui/thresholds/question/tick_table.h"

namespace greenline {
namespace {

// This type only lends tr() to the free functions below.
struct RoleText {
  Q_DECLARE_TR_FUNCTIONS(RoleForms)
};

// Lists the column's values, then any that the question names and the column seems to lack, so they can be unticked.
std::vector<CategoryCount> groupsOffered(const DataLoader& loader, const PoolSpec& spec) {
  std::vector<CategoryCount> groups = loader.categoriesOf(spec.group);
  std::vector<std::string> names;
  names.reserve(groups.size());
  for (const CategoryCount& group : groups) names.push_back(group.name);
  for (const auto* named : {&spec.focus, &spec.compare}) {
    for (const std::string& name : *named) {
      if (!isListed(names, name)) groups.push_back({name});
    }
  }
  return groups;
}

// The scores in use come first, in the order in which they stood when the table was opened.
void offerScores(std::vector<std::string>& offered, const PoolSpec& spec, const DataLoader& loader) {
  for (const std::string& name : spec.scores) setListed(offered, name, true);
  for (const ColumnSummary& column : loader.columns()) {
    if (column.holdsNumbers()) setListed(offered, column.name, true);
  }
  setListed(offered, spec.group, isListed(spec.scores, spec.group));
}

PopupBox* addPopup(RequestForm& form, const RequestForm::Caption& caption, QWidget* content) {
  auto* box = new PopupBox;
  describe(box, caption.name, caption.explanation);
  box->addForm(content);
  form.addRow(caption, box);
  return box;
}

void addFilters(RequestForm& form) {
  QComboBox* column = narrowComboBox();
  QComboBox* value = narrowComboBox();
  describe(column, RoleText::tr("Filter column"),
           RoleText::tr("Keep only the rows with a certain value. Several values of one column are all kept."));
  describe(value, RoleText::tr("Filter value"), RoleText::tr("Choosing a value adds the filter."));
  form.rows().addRow(RoleText::tr("Only rows where"), column);
  form.rows().addRow(RoleText::tr("is"), value);

  const auto offerValues = [&form, column, value] {
    value->clear();
    for (const CategoryCount& count : form.session().loader().categoriesOf(toStd(column->currentData().toString()))) {
      value->addItem(toQt(count.name));
    }
    value->setEnabled(value->count() > 0);
    value->setPlaceholderText(value->count() == 0 && column->currentIndex() > 0 ? RoleText::tr("Too many values")
                                                                                : RoleText::tr("Choose a value"));
  };
  QObject::connect(column, &QComboBox::activated, value, offerValues);
  QObject::connect(value, &QComboBox::activated, &form, [&form, column, value] {
    const Filter filter{toStd(column->currentData().toString()), toStd(value->currentText())};
    value->setCurrentIndex(-1);
    form.edit(RoleText::tr("Filter"), [&](Request& request) {
      if (std::ranges::count(request.pool.filters, filter) == 0) request.pool.filters.push_back(filter);
    });
  });

  form.follow(column, [&form, column, offerValues](const Request& /*request*/) {
    const Table* table = form.session().loader().table();
    std::string chosen = toStd(column->currentData().toString());
    if (!table || !isListed(table->columnNames(), chosen)) chosen.clear();
    offerColumns(*column, table, RoleText::tr("Choose…"), chosen);
    offerValues();
  });
  form.addRemovable(
      RoleText::tr("Filter"), [](const Request& request) { return request.pool.filters; },
      [](Request& request, const Filter& filter) { std::erase(request.pool.filters, filter); });
}

}  // namespace

void addFurtherGroups(RequestForm& form) {
  const RequestForm::Caption caption{
      RoleText::tr("Also by"),
      RoleText::tr(
          "A further column of groups, such as sex beside race. Its impact ratios count too, and no rule may use it.")};
  QComboBox* column = narrowComboBox();
  describe(column, caption.name, caption.explanation);
  form.addRow(caption, column);
  form.follow(column, [&form, column](const Request& request) {
    const std::vector<std::string> scores = completePoolSpec(request).scores;
    column->clear();
    column->addItem(RoleText::tr("Add a column…"));
    for (const ColumnSummary& offered : form.session().loader().columns()) {
      const bool isFree =
          !isListed(scores, offered.name) && !isListed(request.pool.alsoGroups, offered.name) &&
          !isListed(std::vector{request.pool.group, request.pool.outcome, request.pool.weight}, offered.name);
      if (isFree && offered.categories.size() > 1 && offered.categories.size() <= kMostGroupsTallied)
        column->addItem(toQt(offered.name));
    }
    column->setEnabled(column->count() > 1 && !request.pool.group.empty());
  });
  QObject::connect(column, &QComboBox::activated, &form, [&form, column](int index) {
    if (index == 0) return;
    form.edit(RoleText::tr("Groups"), [name = toStd(column->currentText())](Request& request) {
      setListed(request.pool.alsoGroups, name, true);
      dropOrphans(request);
    });
  });
  const auto chosen = [](const Request& request) {
    std::vector<Filter> columns;
    columns.reserve(request.pool.alsoGroups.size());
    for (const std::string& name : request.pool.alsoGroups) columns.push_back({name});
    return columns;
  };
  form.addRemovable(
      RoleText::tr("Group Column"), chosen,
      [](Request& request, const Filter& removed) { setListed(request.pool.alsoGroups, removed.column, false); }, true);
}

void addGroups(RequestForm& form) {
  ThresholdSession& session = form.session();
  form.addColumn({RoleText::tr("Groups"),
                  RoleText::tr("The column that says which group each row is in. It is never used as a score.")},
                 &PoolSpec::group, RoleText::tr("Choose…"));
  auto* table =
      new TickTable({RoleText::tr("Focus group"), RoleText::tr("Compare")},
                    {RoleText::tr("The groups whose share of those selected is followed. An impact ratio needs none."),
                     RoleText::tr("The groups that they are compared with. Rows in neither are left out.")});
  table->setObjectName("groups");
  PopupBox* box = addPopup(
      form,
      {RoleText::tr("Focus"),
       RoleText::tr("The groups whose share of those selected is followed, and those that they are compared with.")},
      table);

  const auto show = [box, table, &session] {
    const PoolSpec& spec = session.work().request.pool;
    QList<TickTable::Entry> entries;
    for (const auto& [name, rows] : groupsOffered(session.loader(), spec)) {
      const bool inFocus = isListed(spec.focus, name);
      entries.append({rows > 0 ? QStringLiteral("%1 (%2)").arg(toQt(name), toQt(formatCount(rows))) : toQt(name),
                      inFocus, !inFocus && (spec.compare.empty() || isListed(spec.compare, name)), !inFocus});
    }
    table->setEntries(entries);
    box->setEnabled(spec.probability.empty() && !spec.group.empty());
    const QString focus = !spec.probability.empty() ? RoleText::tr("By %1").arg(toQt(spec.probability))
                          : spec.focus.empty()      ? RoleText::tr("No group")
                                                    : toQt(listOfNames(spec.focus, " or "));
    box->setSummary(spec.compare.empty() ? focus
                                         : RoleText::tr("%1, against %2").arg(focus, toQt(listOfNames(spec.compare))));
  };
  form.follow(table, [show](const Request& /*request*/) { show(); });
  QObject::connect(table, &TickTable::ticked, &form, [&form, show, &session](int row, int column, bool on) {
    form.edit(RoleText::tr("Groups"), [&](Request& request) {
      std::vector<std::string> all;
      for (const CategoryCount& group : groupsOffered(session.loader(), request.pool)) all.push_back(group.name);
      if (column == 0) return setInFocus(request.pool, all[row], on);
      setCompared(request.pool, all[row], on, all);
    });
    show();
  });
}

void addScores(RequestForm& form) {
  ThresholdSession& session = form.session();
  auto* table = new TickTable({RoleText::tr("Search"), RoleText::tr("Lower is better")},
                              {RoleText::tr("The scores that an alternative may put a cutoff on, or weigh."),
                               RoleText::tr("For ranks, debts and the like, where a rule sets a ceiling.")});
  table->setObjectName("scores");
  PopupBox* box = addPopup(
      form, {RoleText::tr("Scores"), RoleText::tr("The scores that an alternative may put a cutoff on, or weigh.")},
      table);

  const auto offered = std::make_shared<std::vector<std::string>>();
  const auto show = [box, table, offered, &session] {
    const Request& request = session.work().request;
    const PoolSpec complete = completePoolSpec(request);
    const std::vector<std::string> searched = searchedScores(request);
    offerScores(*offered, complete, session.loader());
    QList<TickTable::Entry> entries;
    for (const std::string& name : *offered) {
      entries.append({toQt(name), isListed(searched, name), isListed(complete.lowerIsBetter, name),
                      isListed(complete.scores, name)});
    }
    table->setEntries(entries);
    box->setEnabled(!entries.isEmpty());
    box->setSummary(searched.empty() ? RoleText::tr("Choose…") : toQt(searched).join(QStringLiteral(", ")));
  };
  QObject::connect(&session.loader(), &DataLoader::tableChanged, table, [offered, show] {
    offered->clear();
    show();
  });
  form.follow(table, [show](const Request& /*request*/) { show(); });
  QObject::connect(table, &TickTable::ticked, &form, [offered, show, &session](int row, int column, bool on) {
    session.edit(RoleText::tr("Change Scores"), [&, name = (*offered)[row]](ThresholdWork& work) {
      if (column == 0) setSearched(work.request, name, on);
      if (column == 1) setDirection(work.request, name, on ? Direction::LowerIsBetter : Direction::HigherIsBetter);
      if (work.alternative && work.alternative->find(name)) work.alternative.reset();
    });
    show();
  });
}

QWidget* poolForm(ThresholdSession& session) {
  auto* form = new RequestForm(session);
  addFilters(*form);
  form->addColumn({RoleText::tr("Selected today"),
                   RoleText::tr("A yes/no column that says who is selected today, for when today's process is not a "
                                "formula. It takes the place of the current rule.")},
                  &PoolSpec::currentColumn, RoleText::tr("By the rule"));
  form->addColumn({RoleText::tr("Weight"), RoleText::tr("A column that says how many people each row stands for.")},
                  &PoolSpec::weight, RoleText::tr("None"));
  QComboBox* kind = form->addChoice(
      {RoleText::tr("Weights are"),
       RoleText::tr("Counts are real people. Survey weights stand for people who were not observed, so the intervals "
                    "are wider. Automatic takes whole numbers as counts.")},
      {{RoleText::tr("Automatic"), "auto"},
       {RoleText::tr("Counts"), "count"},
       {RoleText::tr("From a survey"), "survey"}},
      {[](const Request& request) -> QString {
         return !request.pool.weightKind ? "auto" : request.pool.weightKind == WeightKind::Count ? "count" : "survey";
       },
       [](Request& request, const QString& name) {
         request.pool.weightKind = name == "count" ? WeightKind::Count : WeightKind::Survey;
         if (name == "auto") request.pool.weightKind.reset();
       }});
  form->follow(kind, [kind](const Request& request) { kind->setEnabled(!request.pool.weight.empty()); });
  form->addColumn({RoleText::tr("Probability"),
                   RoleText::tr("When groups are estimated and not recorded: a column with each row's chance, from 0 "
                                "to 1, of being in the focus group. It takes the place of the ticked focus groups.")},
                  &PoolSpec::probability, RoleText::tr("None"));
  return form;
}

}  // namespace greenline
