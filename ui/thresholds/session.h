#pragma once

#include <QObject>
#include <memory>
#include <optional>

#include "core/analysis/analysis.h"
#include "core/distribution/score_axis.h"
#include "ui/thresholds/answer/listing.h"
#include "ui/thresholds/data_loader.h"

namespace greenline {

// Works out everything that follows from the document's threshold work: table, pool, live figures, search, assessment.
// Each stage is redone only when what it rests on changes, and its old result is withdrawn at that moment.
//
// Only the GUI thread may call it, and its signals arrive there. The slow stages run as jobs. What pool() and
// analysis() point to never changes, so a copy of either pointer may go to any thread.
class ThresholdSession : public QObject {
  Q_OBJECT

 public:
  // These are measured at every change: on the GUI thread if that is quick, and otherwise a moment later.
  struct Figures {
    Request request;  // Any target is written in, and the limits are scaled to any holdout.
    Goal goal;
    RuleFigures current;
    std::optional<RuleFigures> alternative;
    RuleDetails currentDetails;
    RuleDetails alternativeDetails;
    Range seats{};  // An alternative may select so many of the whole file, in whole people.
  };

  explicit ThresholdSession(Document& document, QObject* parent = nullptr);

  Document& document() const { return document_; }
  const ThresholdWork& work() const { return document_.project().thresholds; }
  void edit(const QString& label, const std::function<void(ThresholdWork&)>& mutation) const;
  DataLoader& loader() { return loader_; }

  // Returns the rows behind every figure, or null until the question is complete and they have been counted.
  std::shared_ptr<const Pool> pool() const { return base_ ? base_->searched : nullptr; }
  // Returns the analysis that made the pool. Its tally and notices hold good, whatever has been asked since.
  const Analysis* base() const { return base_.get(); }
  const std::vector<ScoreAxis>& axes() const { return axes_; }
  const std::optional<Figures>& figures() const { return figures_; }
  // Returns the alternative in view: the user's, or else the search's best.
  const std::optional<Rule>& alternative() const;
  // Returns the answer to the question exactly as it stands, or null. While the search goes on, it is an interim one.
  const std::shared_ptr<const Analysis>& analysis() const { return analysis_; }
  // Returns what there is to list of that answer.
  const std::vector<ListEntry>& listing() const { return listing_; }
  const std::optional<Assessment>& alternativeAssessment() const { return assessment_; }

  // Says why there is no pool or no analysis, when more time will not bring one.
  const QString& error() const { return error_.isEmpty() ? measureError_ : error_; }
  // Lists the scores of the last pool that could be built from this table.
  const std::vector<std::string>& soundScores() const { return soundScores_; }
  // Says whether there is a current rule to find alternatives to.
  bool hasCurrentRule() const;
  bool canMeasure(const Rule& rule) const;

  // Starts a stopped search over.
  void searchAgain();
  Job& searchJob() { return searchJob_; }
  QList<Job*> jobs() { return loader_.jobs() << &poolJob_ << &measureJob_ << &searchJob_ << &assessJob_; }

 signals:
  // These are emitted in this order, once every stage is up to date.
  void poolChanged();
  void figuresChanged();
  void analysisChanged();
  void assessmentChanged();

 private:
  struct PoolKey {
    PoolSpec spec;
    std::optional<double> holdout;
    std::uint64_t seed = 0;
    // With no focus group there is a pool only under this goal, which must then have groups to compare.
    GoalKind goal = GoalKind::Share;
    bool exemptSmallGroups = true;

    bool operator==(const PoolKey&) const = default;
  };

  void advance();
  void followPool();
  void followSearch();
  void takeAnswer(std::shared_ptr<const Analysis> analysis, std::vector<ListEntry> listing);
  void measure();
  void setFigures(std::optional<Figures> figures, const QString& error);
  void followAssessment();
  void forgetSearch();
  void fail(const std::exception_ptr& error);

  Document& document_;
  DataLoader loader_;
  QString error_;

  std::optional<PoolKey> poolKey_;
  std::shared_ptr<const Analysis> base_;
  std::vector<ScoreAxis> axes_;
  std::vector<std::string> soundScores_;

  std::optional<std::pair<Request, std::optional<Rule>>> measured_;
  std::optional<Figures> figures_;
  QString measureError_;

  std::optional<Request> searched_;
  std::shared_ptr<const Analysis> analysis_;
  std::vector<ListEntry> listing_;
  std::shared_ptr<const Pool> secondPool_;
  std::optional<Rule> lastBest_;  // This rule stays in view, measured afresh, while the next search runs.

  std::optional<Rule> assessed_;
  std::optional<Assessment> assessment_;

  // These say what is yet to be announced.
  bool poolIsNew_ = false;
  bool analysisIsNew_ = false;
  bool assessmentIsNew_ = false;

  Job poolJob_;
  Job measureJob_;
  Job searchJob_;
  Job assessJob_;
};

}  // namespace greenline
