#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "core/table/text/encoding.h"
#include "core/table/text/separator.h"
#include "core/table/text/text_reader.h"

namespace greenline {

// Cuts a stream into runs of whole rows, in UTF-8. Only one thread at a time may call next().
class Chunker {
 public:
  Chunker(const ByteStream& stream, const ReadOptions& options);

  const Separation& separation() const { return separation_; }
  const Decoder& decoder() const { return decoder_; }
  bool atEnd() const { return ended_ && pending_.empty(); }
  double fractionRead() const;

  // Fills `chunk` with about `bytes` of whole rows, or more if one row is longer.
  void next(std::string& chunk, std::size_t bytes);

 private:
  void readInto(std::string& text, std::size_t bytes);

  const ByteStream& stream_;
  Decoder decoder_;
  Separation separation_;
  std::string pending_;
  std::uint64_t bytesRead_ = 0;
  bool ended_ = false;
};

}  // namespace greenline
