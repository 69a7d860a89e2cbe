#include "ui/queries/queries_page.h"

#include "core/queries/labels.h"
#include "core/queries/query_sheets.h"
#include "core/queries/substitutes.h"
#include "ui/common/goal_controls.h"
#include "ui/common/notice.h"
#include "ui/common/text.h"
#include "ui/queries/labels_dialog.h"
#include "ui/queries/typed_table_dialog.h"
#include "ui/substitutes/answer_view.h"
#include "ui/substitutes/source_button.h"

namespace greenline {

QueriesPage::QueriesPage(Document& document, QWidget* parent)
    : SubstitutePage(
          document, "queries",
          [](Project& project) {
            QueryWork& work = project.queries;
            return Choices{work.request.query, work.request.focus, work.request.goal,
                           work.substitute,    work.pinned,        work.shelved};
          },
          parent),
      results_(new SourceButton(tr("Results"), tr("Results"), tr("2013 sample"),
                                tr("A row for each result (query, rank, label), or for each query (query, results "
                                   "and a count such as women)."))),
      related_(new SourceButton(tr("Related"), tr("Related Searches"), tr("Model-labelled"),
                                tr("A plain list with one on each line; the columns query, position and related_query; "
                                   "or a saved JSON reply from Bing v7, SerpApi or OpenSearch suggestions."))),
      labels_(new QAction(tr("Merge or Leave Out Labels…"), this)) {
  describeSearch(tr("Current query"), tr("Type a query that has results or related searches"));
  answerView().setEmptyText(
      tr("There are no related searches for this query.\n\nOpen or type them with the Related button."));
  goalControls().setDefaultTarget(kDefaultQueryTarget, tr("Equal shares (50%)"));
  related_->addFileFilter(tr("Tables and saved replies (*.csv *.tsv *.txt *.xlsx *.xls *.gz *.zip *.json)"));
  addSources({results_, related_},
             tr("Greenline does not search the web. Bring your own, as files or pasted in:\n\n"
                "Results: who appears for each query (query, rank, label).\n\n"
                "Related: what else might be searched for, as a list or a search engine's saved reply. Without it, all "
                "your queries are compared."));
  for (const Role role : {&QueryWork::results, &QueryWork::related}) {
    SourceButton* button = role == &QueryWork::results ? results_ : related_;
    QAction* typing = button->addTypingAction();
    addMenuAction(typing);
    button->offerMatching(role == &QueryWork::results ? resultsSheet() : relatedSheet());
    connect(typing, &QAction::triggered, this, [this, role] { askToType(role); });
    connect(button, &SourceButton::chosen, this, [this, role](const DataSource& source) { setSource(role, source); });
  }

  results_->menu()->insertAction(results_->menu()->actions().back(), labels_);
  addMenuAction(labels_);
  connect(labels_, &QAction::triggered, this, &QueriesPage::askAboutLabels);

  connect(&document, &Document::replaced, this, [this] { tables_.reset(); });
  connect(&document, &Document::queriesChanged, this, &QueriesPage::refresh);
  refresh();
}

void QueriesPage::openFile(const QString& path) {
  DataSource source;
  source.path = toStd(path);
  opening().start([source](const Monitor& monitor) { return roleAmongQueryTables(source, monitor); },
                  [this, source](Role role) { setSource(role, source); });
}

void QueriesPage::setSource(Role role, const DataSource& source, const std::string& typed) {
  // Choosing the same file again reads it again, since it may have been corrected.
  tables_.reset();
  document().edit(tr("Change Query Table"), [&](Project& project) {
    QueryWork& work = project.queries;
    const bool isResults = role == &QueryWork::results;
    std::string& text = isResults ? work.typedResults : work.typedRelated;
    if (source.path != (work.*role).path || typed.empty() != text.empty()) {
      // Queries and labels belong to the old results. A list of related searches is for the query in view.
      if (isResults || !data_ || !data_->results.find(work.request.query)) work.request.query.clear();
      work.substitute.clear();
      if (isResults) {
        work.request.focus.clear();
        work.labelChanges.clear();
      }
    }
    work.*role = source;
    text = typed;
  });
  document().noteReading(source.path);
  if (!tables_) refresh();
}

void QueriesPage::askToType(Role role) {
  const QueryWork& work = document().project().queries;
  TypedTableDialog* dialog = nullptr;
  if (role == &QueryWork::results) {
    dialog = new TypedTableDialog(
        tr("Results"),
        {{tr("A row for each query"),
          {"query", "results", "women"},
          tr("Give the number of labelled results, and how many show the focus group. For another group, change the "
             "third heading.")},
         {tr("A row for each result"),
          {"query", "rank", "label"},
          tr("Give each result's rank and a label such as woman. Leave the label blank where there is none.")}},
        work.typedResults, [](const Table& table) { static_cast<void>(LabelledResults(table)); }, this);
  } else {
    dialog = new TypedTableDialog(
        tr("Related Searches"),
        {{tr("A plain list"),
          {"related_query"},
          tr("List the searches related to the current query, the closest first.")},
         {tr("A list for each query"),
          {"query", "position", "related_query"},
          tr("List each query's related searches, from position 1.")}},
        work.typedRelated, [](const Table& table) { relatedFromTable(table); }, this);
  }
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QDialog::accepted, this, [this, role, dialog] { setSource(role, {}, dialog->csv()); });
  dialog->open();
}

void QueriesPage::askAboutLabels() {
  auto* dialog = new LabelsDialog(data_->results.labelsInFile(), document().project().queries.labelChanges, this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QDialog::accepted, this, [this, dialog] {
    document().edit(tr("Change Labels"), [&](Project& project) {
      QueryWork& work = project.queries;
      work.labelChanges = dialog->changes();
      // The focus follows its label.
      for (const LabelChange& change : work.labelChanges) {
        if (labelKey(change.from) == labelKey(work.request.focus)) work.request.focus = change.to;
      }
    });
  });
  dialog->open();
}

void QueriesPage::refresh() {
  const QueryWork& work = document().project().queries;
  results_->setSource(work.results, !work.typedResults.empty());
  related_->setSource(work.related, !work.typedRelated.empty());
  goalControls().setGoal(work.request.goal);
  const QueryWork tables{.results = work.results,
                         .related = work.related,
                         .typedResults = work.typedResults,
                         .typedRelated = work.typedRelated,
                         .labelChanges = work.labelChanges};
  if (tables != tables_) load(tables);
  if (!data_) return;
  try {
    showAnswer(std::make_shared<const Substitutes>(substituteQueries(*data_, work.request)), work.substitute,
               work.pinned);
    if (data_->results.hasDoubtfulLabels()) notice().addButton(labels_->text(), [this] { askAboutLabels(); });
  } catch (const Error& error) {
    showProblem(messageText(error.what()));
  }
}

void QueriesPage::load(const QueryWork& tables) {
  tables_ = tables;
  data_.reset();
  labels_->setEnabled(false);
  readTables([tables](const Monitor& monitor) { return std::make_shared<const QueryData>(tables, monitor); },
             [this](std::shared_ptr<const QueryData> loaded) {
               data_ = std::move(loaded);
               document().noteHashes(data_->hashes);
               showFocusChoices(data_->results.groups());
               labels_->setEnabled(true);
               refresh();
             });
}

std::vector<SearchBox::Choice> QueriesPage::search(const QString& text, bool finished) const {
  if (!data_) return {};
  const QString typed = text.trimmed();
  if (finished && !typed.isEmpty() && data_->has(toStd(typed))) return {{typed, typed}};
  std::vector<SearchBox::Choice> choices;
  for (const std::string& query : data_->queriesLike(toStd(typed))) choices.push_back({toQt(query), toQt(query)});
  return choices;
}

}  // namespace greenline
