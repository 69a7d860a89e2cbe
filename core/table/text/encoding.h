#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/table/data_source.h"

namespace greenline {

// Turns a stream of bytes into UTF-8. The result does not depend on how the stream is cut after its first piece. Only
// one thread at a time may decode.
class Decoder {
 public:
  explicit Decoder(std::optional<Encoding> chosen);
  ~Decoder();

  // Replaces the next piece, which is `text` from `start` on. Bytes that cannot be decoded yet are kept for the next
  // call. Bytes that the encoding does not have are left for findUndecoded(), which can run on other threads.
  void decode(std::string& text, std::size_t start, bool isLast);

  // Plain ASCII counts as UTF-8.
  Encoding encoding() const { return encoding_.value_or(Encoding::Utf8); }
  bool hasByteOrderMark() const { return hasByteOrderMark_; }
  // Returns what to say, after the place, about bytes that were not decoded.
  std::string complaint() const;

 private:
  class Converter;

  void takeByteOrderMarks(std::string& text, std::size_t start);

  std::optional<Encoding> encoding_;
  std::unique_ptr<Converter> converter_;
  std::string held_;
  bool started_ = false;
  bool hasByteOrderMark_ = false;
};

// Returns the position in a decoder's output of the first bytes that were not text, or npos.
std::size_t findUndecoded(std::string_view text);

// Decodes a string that stands alone, in an encoding that is not known. A broken character becomes U+FFFD.
std::string decodedString(std::string_view bytes);

}  // namespace greenline
