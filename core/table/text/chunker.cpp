#include "core/table/text/chunker.h"

#include <algorithm>

#include "core/table/limits.h"
#include "core/table/text/tokenizer.h"

namespace greenline {

Chunker::Chunker(const ByteStream& stream, const ReadOptions& options) : stream_(stream), decoder_(options.encoding) {
  constexpr std::size_t kSniffedBytes = 128'000;
  readInto(pending_, stream.size > 0 ? std::min<std::uint64_t>(kSniffedBytes, stream.size + 1) : kSniffedBytes);
  separation_ = chooseSeparation(pending_, options);
}

double Chunker::fractionRead() const {
  return stream_.size == 0 ? 0 : std::min(1.0, static_cast<double>(bytesRead_) / static_cast<double>(stream_.size));
}

void Chunker::readInto(std::string& text, std::size_t bytes) {
  const std::size_t before = text.size();
  text.resize(before + bytes);
  const std::size_t got = stream_.read(text.data() + before, bytes);
  text.resize(before + got);
  bytesRead_ += got;
  ended_ = got < bytes;
  decoder_.decode(text, before, ended_);
  // Some old programs end a file with Ctrl-Z.
  if (ended_ && text.ends_with('\x1A')) text.pop_back();
}

void Chunker::next(std::string& chunk, std::size_t bytes) {
  chunk = pending_;
  std::size_t length = 0;
  for (; length == 0; bytes *= 2) {
    if (!ended_ && chunk.size() < bytes) readInto(chunk, bytes - chunk.size());
    length = ended_ && chunk.size() <= bytes
                 ? chunk.size()
                 : wholeRowsLength(std::string_view(chunk).substr(0, bytes), separation_.separator);
    // The tokenizer says what is wrong with a row this long.
    if (length == 0 && (bytes > kMaxRowBytes || chunk.empty())) length = chunk.size();
    if (chunk.empty() && ended_) break;
  }
  pending_.assign(chunk, length);
  chunk.resize(length);
}

}  // namespace greenline
