#include "core/table/text/text_reader.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "core/base/parallel.h"
#include "core/table/limits.h"
#include "core/table/rows/header.h"
#include "core/table/rows/table_builder.h"
#include "core/table/text/chunker.h"
#include "core/table/text/encoding.h"
#include "core/table/text/tokenizer.h"

namespace greenline {
namespace {

// Reading and appending take turns, so more threads would only wait, and each keeps its own dictionaries.
constexpr int kMostThreads = 4;
constexpr std::size_t kColumnsPerChunk = 200;

std::uint32_t lineAt(std::string_view text, std::size_t position) {
  return static_cast<std::uint32_t>(1 + countLineBreaks(text.substr(0, position)));
}

class TextReader {
 public:
  TextReader(const ByteStream& stream, std::string name, const ReadOptions& options, const Monitor& monitor,
             std::size_t chunkBytes)
      : chunker_(stream, options),
        builder_(std::move(name), options, {.separator = separation_.separator}),
        monitor_(monitor),
        chunkBytes_(chunkBytes) {}

  Table read() {
    ThreadBuffers first;
    if (separation_.notice) builder_.contents().notices.push_back(*separation_.notice);
    if (separation_.needsWholeRows) builder_.refuseShortRows();
    readHead(first);
    if (!chunker_.atEnd()) {
      inParallel(std::min(kMostThreads, threadCount()), [&](int thread) {
        ThreadBuffers own;
        readChunks(thread == 0 ? first : own);
      });
    }
    Table::Contents& contents = builder_.contents();
    contents.format.encoding = chunker_.decoder().encoding();
    contents.hasByteOrderMark = chunker_.decoder().hasByteOrderMark();
    if (!options_.encoding && contents.format.encoding == Encoding::Windows1252) {
      contents.notices.insert(contents.notices.begin(),
                              "The file is not UTF-8, so it was read as Windows-1252 (Western European). If letters "
                              "look wrong, set the encoding (--encoding).");
    }
    return builder_.finish();
  }

 private:
  struct ThreadBuffers {
    RowBatch batch;
    TableBuilder::Coders coders;
  };

  // Between spaces, the lines above `firstLine` are titles and are not split.
  void parse(ThreadBuffers& buffers, std::uint32_t firstLine = 0) const {
    std::string& bytes = buffers.batch.bytes;
    std::optional<RowBatch::Fault> fault;
    if (const std::size_t zero = bytes.find('\0'); zero != std::string::npos) {
      fault = {
          lineAt(bytes, zero),
          "this is not text: it has a zero byte. Save the table as CSV or xlsx, or set the encoding (--encoding)."};
    } else if (const std::size_t bad = findUndecoded(bytes); bad != std::string::npos) {
      fault = {lineAt(bytes, bad), chunker_.decoder().complaint()};
    }
    if (fault) bytes.clear();
    tokenize(buffers.batch, separation_.separator);
    if (separation_.separator == ' ') joinWords(buffers.batch, separation_.spaces, firstLine);
    if (fault) buffers.batch.fault = fault;
  }

  // The first chunk must hold enough rows to find the header in.
  void readHead(ThreadBuffers& buffers) {
    const std::size_t rowsWanted = kRowsSampled + options_.skippedLines.size();
    const std::size_t linesWanted = options_.headerLine.value_or(0);
    std::string head;
    std::string more;
    do {
      monitor_.throwIfCancelled();
      chunker_.next(more, std::max(chunkBytes_, head.size()));
      buffers.batch.bytes = head += more;
      parse(buffers, options_.headerLine ? 0 : separation_.spaces.headerLine);
    } while (!chunker_.atEnd() && !buffers.batch.fault && head.size() < kMaxRowBytes &&
             (buffers.batch.rows.size() < rowsWanted || buffers.batch.lineCount < linesWanted));
    builder_.takeHeader(buffers.batch);
    if (const double fraction = chunker_.fractionRead(); fraction > 0 && !chunker_.atEnd()) {
      builder_.reserveRows(static_cast<std::size_t>(1.2 * static_cast<double>(buffers.batch.rows.size()) / fraction));
    }
    // A wide table needs longer chunks for each column to get a fair run of rows.
    chunkBytes_ *= 1 + builder_.contents().columnNames.size() / kColumnsPerChunk;
    builder_.encode(buffers.batch, buffers.coders);
    builder_.append(buffers.batch, buffers.coders);
  }

  // Returns the chunk's place in the order of the file, or nothing at the end.
  std::optional<std::size_t> takeChunk(ThreadBuffers& buffers) {
    const std::scoped_lock lock(reading_);
    monitor_.throwIfCancelled();
    if (chunker_.atEnd()) return std::nullopt;
    chunker_.next(buffers.batch.bytes, chunkBytes_);
    monitor_.report(chunker_.fractionRead());
    return chunksTaken_++;
  }

  // The turn is seldom far off, and waking from sleep would take longer than the wait.
  void lingerUntilTurn(std::size_t turn) const {
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(1);
    while (chunksAppended_ != turn && std::chrono::steady_clock::now() < end) std::this_thread::yield();
  }

  // Faults are raised only in a chunk's turn, so the first in the file is the one reported.
  void readChunks(ThreadBuffers& buffers) {
    try {
      while (const auto turn = takeChunk(buffers)) {
        parse(buffers);
        builder_.encode(buffers.batch, buffers.coders);
        lingerUntilTurn(*turn);
        std::unique_lock lock(appending_);
        turnChanged_.wait(lock, [&] { return failed_ || chunksAppended_ == *turn; });
        if (failed_) return;
        builder_.append(buffers.batch, buffers.coders);
        ++chunksAppended_;
        turnChanged_.notify_all();
      }
    } catch (...) {
      const std::scoped_lock lock(appending_);
      failed_ = true;
      turnChanged_.notify_all();
      throw;
    }
  }

  Chunker chunker_;
  const Separation& separation_ = chunker_.separation();
  TableBuilder builder_;
  const ReadOptions& options_ = builder_.contents().options;
  const Monitor& monitor_;
  std::size_t chunkBytes_;

  std::mutex reading_;
  std::size_t chunksTaken_ = 0;
  std::mutex appending_;
  std::condition_variable turnChanged_;
  std::atomic<std::size_t> chunksAppended_ = 0;
  bool failed_ = false;
};

}  // namespace

Table readText(const ByteStream& stream, std::string name, const ReadOptions& options, const Monitor& monitor,
               std::size_t chunkBytes) {
  return TextReader(stream, std::move(name), options, monitor, chunkBytes).read();
}

ByteStream streamOf(std::string_view text) {
  const auto read = [text](char* buffer, std::size_t size) mutable {
    const std::size_t count = text.copy(buffer, size);
    text.remove_prefix(count);
    return count;
  };
  return {read, text.size()};
}

}  // namespace greenline
