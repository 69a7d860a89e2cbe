#include "ui/shell/help.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "core/analysis/samples.h"
#include "core/analysis/wording.h"
#include "core/base/version.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

class HelpText {
  Q_DECLARE_TR_FUNCTIONS(HelpText)

 public:
  static QString termsTitle() { return tr("Terms Explained"); }
  static QString aboutTitle() { return tr("About Greenline"); }
  static QString terms() { return questionTerms() + groupTerms() + uncertaintyTerms(); }
  static QString about();

 private:
  static QString heading(const QString& text) { return "<h3>" + text.toHtmlEscaped() + "</h3>"; }
  static QString paragraph(const QString& text) { return "<p>" + text.toHtmlEscaped() + "</p>"; }
  static QString entry(const QString& term, const QString& meaning) {
    return "<p><b>" + term.toHtmlEscaped() + ".</b> " + meaning.toHtmlEscaped() + "</p>";
  }
  static QString questionTerms();
  static QString groupTerms();
  static QString uncertaintyTerms();
};

QString HelpText::questionTerms() {
  return heading(tr("The question")) +
         entry(tr("Rule"), tr("One or more conditions, such as math ≥ 670, a category, a weighted sum or the top 10%. "
                              "A missing or blank cell fails its condition.")) +
         entry(tr("Route"), tr("Conditions that must all be met. A rule can have several routes, joined by “or”, and "
                               "selects whoever passes any of them.")) +
         entry(tr("Weighted sum"),
               tr("Scores added up with weights, so that one can make up for another. Commands call it a composite.")) +
         entry(
             tr("Context"),
             tr("A fact, such as free_lunch = Yes, that you allow an alternative to ask for or to give points for.")) +
         entry(tr("Requirement"), tr("A rule that everyone selected must pass, whatever their route.")) +
         entry(tr("Pool"), tr("The rows that count: those that pass your filters and have a group.")) +
         entry(tr("Focus group"), tr("The people whose share of the results you want to look at.")) +
         entry(tr("Share and target"), tr("The focus group's fraction of those selected, and the fraction that you "
                                          "would like it to be.")) +
         entry(
             tr("Goal"),
             tr("What an alternative must achieve: a share of the focus group, or an impact ratio for every group.")) +
         entry(tr("Diversity"), tr("1 when the share is on the target, less 0.01 for each percentage point that it "
                                   "misses by. An alternative qualifies when it reaches the minimum that you set.")) +
         entry(
             tr("Similarity"),
             tr("For rules, the fraction of the pool whose result stays the same. For occupations, "
                "closeness in the classification or on O*NET's list; for queries, the place among related searches.")) +
         entry(tr("Kept, dropped, added"),
               tr("Selected by both rules, only by the current one, and only by the "
                  "alternative. A high similarity can hide a large change, so read these.")) +
         entry(tr("Trade-off, or frontier"),
               tr("How far the goal can be reached with each number of decisions changed.")) +
         entry(tr("Simplest"), tr("The rule with the fewest conditions and the roundest numbers, among those that "
                                  "change at most 2% more decisions than the best.")) +
         entry(tr("Closest"), tr("When nothing qualifies, the most diverse alternative that there is.")) +
         entry(tr("Pinned"), tr("An alternative kept for comparison. It is saved with the project and appears in the "
                                "report."));
}

QString HelpText::groupTerms() {
  return heading(tr("Groups")) + entry(tr("Selection rate"), tr("The fraction of a group that a rule selects.")) +
         entry(tr("Impact ratio"), tr("A group's rate divided by the highest rate among groups with at least 2% of the "
                                      "pool. 0.80 is a customary benchmark, and settles nothing by itself.")) +
         entry(tr("Lowest impact ratio"), tr("The lowest rate of any group, divided by the highest.")) +
         entry(tr("Shortfall"),
               tr("How many more of a group would be selected if it and the reference group had one rate.")) +
         entry(tr("Z and Fisher's p"), tr("Two tests of whether a gap in rates could be chance. A Z beyond 2 either "
                                          "way, or a p under 0.05, says that it is unlikely to be.")) +
         entry(tr("Intersection"), tr("A group defined by two columns at once, such as race and sex.")) +
         entry(tr("Outcome"), tr("What happened later, such as passing or repaying. Its mean among the selected hints "
                                 "at whether a rule still picks people who do well."));
}

QString HelpText::uncertaintyTerms() {
  return heading(tr("Will it hold?")) +
         entry(tr("Interval"), tr("Where the share would lie among many more people like these. The wide one allows "
                                  "for having picked the best of many rules; the ordinary one is right only for a rule "
                                  "fixed in advance.")) +
         entry(tr("Holdout"), tr("Rows set aside at random, which the search never sees, to try its answer on.")) +
         entry(tr("Cohort"), tr("People who arrive together and resemble each other, such as one school or year.")) +
         entry(tr("Robust"), tr("Chosen far enough inside the goal to be likely to meet it on new data too."));
}

QString HelpText::about() {
  QString text = "<h2>Greenline " + toQt(version()) + "</h2>" +
                 paragraph(tr("Finds the most similar selection criteria whose results are more diverse, after the "
                              "paper “Algorithmic greenlining” by Borgs, Chayes, Haghtalab, Kalai and Vitercik. Your "
                              "data never leaves this computer.")) +
                 paragraph(toQt(counselNote())) + heading(tr("Built-in data"));
  for (const Sample& sample : samples()) text += entry(toQt(sample.title), toQt(sample.credit));
  return text + paragraph(tr("These may be shared under the GNU General Public License, version 2 or 3.")) +
         entry(tr("Occupations"),
               tr("US Bureau of Labor Statistics: the 2018 Standard Occupational Classification, and "
                  "table 11 of the Current Population Survey for 2025, matched with the Census "
                  "Bureau's 2018 occupation list. Public domain.")) +
         entry(
             tr("O*NET and wages, if you open them"),
             tr("The O*NET Database is by the US Department of Labor, Employment and Training Administration "
                "(USDOL/ETA), under CC BY 4.0. O*NET® is its trademark. Greenline combines its figures by occupation, "
                "which USDOL/ETA has not approved, endorsed or tested. Wages are the Bureau of Labor Statistics' "
                "Occupational Employment and Wage Statistics, in the public domain.")) +
         entry(tr("Image search results, 2013"),
               tr("Kay, Matuszek and Munson (CHI 2015), with gender as their crowd workers perceived it. Three "
                  "columns are kept. CC BY 4.0.")) +
         paragraph(
             tr("The everyday job titles, those in search strings and the related searches are model-labelled.")) +
         heading(tr("Licence")) +
         paragraph(tr("Greenline is free software under the GNU General Public License, version 3, and comes with no "
                      "warranty. It runs on Qt %1.")
                       .arg(qVersion()));
}

void showHelpPage(QWidget* parent, const QString& title, const QString& html) {
  auto* dialog = new QDialog(parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(title);
  auto* page = new QTextBrowser;
  page->setAccessibleName(title);
  page->document()->setDocumentMargin(14);
  page->setHtml(html);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  auto* column = new QVBoxLayout(dialog);
  column->addWidget(page);
  column->addWidget(buttons);
  dialog->resize(680, 600);
  dialog->show();
}

}  // namespace

void showTerms(QWidget* parent) {
  showHelpPage(parent, HelpText::termsTitle(), HelpText::terms());
}

void showAbout(QWidget* parent) {
  showHelpPage(parent, HelpText::aboutTitle(), HelpText::about());
}

}  // namespace greenline
