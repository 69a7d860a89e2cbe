#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/table/text/text_reader.h"

namespace greenline {

// Cuts a stream into runs of whole rows. UTF-16 comes out as UTF-8; other bytes come out as they are.
class Chunker {
 public:
  Chunker(const ByteStream& stream, const ReadOptions& options);

  char separator() const { return separator_; }
  // Unset when neither the user nor the start of the file says.
  std::optional<Encoding> encoding() const { return encoding_; }
  bool hasByteOrderMark() const { return hasByteOrderMark_; }
  bool atEnd() const { return ended_ && pending_.empty(); }
  double fractionRead() const;

  // About `bytes` long, or longer if one row is.
  void next(std::string& chunk, std::size_t bytes);

 private:
  void readInto(std::string& text, std::size_t bytes);
  bool isUtf16() const;

  const ByteStream& stream_;
  std::optional<Encoding> encoding_;
  char separator_ = ',';
  std::string undecoded_;
  std::string pending_;
  std::uint64_t bytesRead_ = 0;
  bool hasByteOrderMark_ = false;
  bool ended_ = false;
};

}  // namespace greenline
