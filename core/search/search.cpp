#include "core/search/search.h"

#include <condition_variable>
#include <mutex>

#include "core/base/parallel.h"
#include "core/search/explorer.h"

namespace greenline {
namespace {

// The boxes still to search and the candidates found, shared by the threads. Depth first, until it is time to prove.
class Agenda {
 public:
  Agenda(const Problem& problem, const Box& box, const Allowance& allowance)
      : problem_(problem), allowance_(allowance) {
    nodes_.push_back({box, std::make_shared<const OpenRows>(OpenRows::everyRow(problem)), {gradeOf(1), gradeOf(1)}});
    rowsKept_ = rowsKeptBy(nodes_.back());
  }

  void work(Collector& collector) {
    Explorer explorer(problem_, collector, *allowance_.monitor);
    std::size_t newsRead = 0;
    std::unique_lock lock(mutex_);
    while (std::optional<Node> node = take(lock)) {
      for (; newsRead < news_.size(); ++newsRead) collector.add(news_[newsRead]);
      const bool proving = proving_;
      const double share = node->share;
      lock.unlock();
      std::vector<Node> children = explorer.explore(std::move(*node), proving);
      const std::vector<FoundRule> found = explorer.judge().takeNews();
      lock.lock();
      news_.insert(news_.end(), found.begin(), found.end());
      newsRead += newsRead + found.size() == news_.size() ? found.size() : 0;
      workDone_ += explorer.takeWork();
      finish(std::move(children), share);
    }
  }

  void abandon() {
    const std::scoped_lock lock(mutex_);
    ended_ = true;
    changed_.notify_all();
  }

  // For when every thread has returned.
  SearchOutcome conclude(Collector& collector) const {
    for (const FoundRule& candidate : news_) collector.add(candidate);
    SearchOutcome outcome{true, 0, workDone_};
    for (const Node& node : nodes_) {
      if (!collector.wantsAnyUpTo(node.reach)) continue;
      outcome.finished = false;
      outcome.similarityBound = std::max(outcome.similarityBound, node.reach.similarity);
    }
    return outcome;
  }

 private:
  static bool lessHopeful(const Node& first, const Node& second) {
    return first.reach.similarity < second.reach.similarity;
  }

  std::optional<Node> take(std::unique_lock<std::mutex>& lock) {
    changed_.wait(lock, [this] { return ended_ || !nodes_.empty() || busy_ == 0; });
    allowance_.monitor->throwIfCancelled();
    const Clock::time_point now = Clock::now();
    ended_ = ended_ || nodes_.empty() || now >= allowance_.deadline || workDone_ >= allowance_.work ||
             (allowance_.stoppable && allowance_.monitor->stopped());
    if (ended_) {
      changed_.notify_all();
      return std::nullopt;
    }
    // Each box in the heap keeps its rows, so a long proof goes back to depth first before memory runs short.
    const bool prove = now >= allowance_.proveFrom && rowsKept_ < kMostRowsKept;
    if (prove && !proving_) std::ranges::make_heap(nodes_, lessHopeful);
    proving_ = prove;
    if (proving_) std::ranges::pop_heap(nodes_, lessHopeful);
    std::optional<Node> node = std::move(nodes_.back());
    nodes_.pop_back();
    rowsKept_ -= rowsKeptBy(*node);
    ++busy_;
    return node;
  }

  void finish(std::vector<Node> children, double share) {
    --busy_;
    for (Node& child : children) {
      rowsKept_ += rowsKeptBy(child);
      nodes_.push_back(std::move(child));
      if (proving_) std::ranges::push_heap(nodes_, lessHopeful);
    }
    const Range& bar = allowance_.progress;
    if (children.empty() && bar.high > 0)
      allowance_.monitor->report(bar.low + (bar.high - bar.low) * (shareDone_ += share));
    changed_.notify_all();
  }

  static std::size_t rowsKeptBy(const Node& node) { return node.outer->rows.capacity() + sizeof(Node); }
  static constexpr std::size_t kMostRowsKept = 100'000'000;

  const Problem& problem_;
  const Allowance& allowance_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Node> nodes_;
  std::vector<FoundRule> news_;
  std::size_t rowsKept_ = 0;
  int busy_ = 0;
  bool proving_ = false;
  bool ended_ = false;
  double workDone_ = 0;
  double shareDone_ = 0;
};

}  // namespace

SearchOutcome search(const Problem& problem, const Box& box, Collector& collector, const Allowance& allowance) {
  constexpr double kCellsWorthAThread = 20'000;
  for (std::size_t axis = 0; axis < problem.axes.size(); ++axis) {
    if (box.loose[axis] > box.strict[axis]) return {true};
  }
  Agenda agenda(problem, box, allowance);
  inParallel(box.cells(problem.axes.size()) < kCellsWorthAThread ? 1 : allowance.threads, [&](int) {
    try {
      agenda.work(*collector.copy());
    } catch (...) {
      agenda.abandon();
      throw;
    }
  });
  return agenda.conclude(collector);
}

}  // namespace greenline
