#include "core/table/text/encoding.h"

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <new>
#include <span>
#include <utility>

#include "core/base/text.h"
#include "core/table/option_names.h"

namespace greenline {
namespace {

constexpr std::size_t kDetectedBytes = 8'000;
constexpr char kNeverInUtf8 = '\xFF';

// Only ICU's matches for Unicode count. It tells code pages apart by the letters of running prose, and on tables it
// takes some Western ones for Turkish or Polish, and some UTF-8 for Western.
Encoding detectEncoding(std::string_view bytes) {
  // Below this ICU means only that it cannot rule the encoding out.
  constexpr int kLeastConfidence = 25;
  bytes = bytes.substr(0, kDetectedBytes);
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
  int count = 0;
  const UCharsetMatch** bestFirst = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(bestFirst, count)) {
    const std::string_view name = ucsdet_getName(match, &status);
    if (name.starts_with("UTF-") && ucsdet_getConfidence(match, &status) >= kLeastConfidence)
      return parseEncoding(name);
  }
  return Encoding::Windows1252;
}

// ICU knows UTF-16 by the Latin letters, digits and commas among the first 15 characters that it is shown. A header in
// another script may have none, so it is shown one such stretch after another.
Encoding detectWideEncoding(std::string_view bytes) {
  constexpr std::size_t kStretch = 32;
  for (std::size_t start = 0; start < std::min(bytes.size(), kDetectedBytes); start += kStretch) {
    const Encoding encoding = detectEncoding(bytes.substr(start, kStretch));
    if (encoding != Encoding::Windows1252 && encoding != Encoding::Utf8) return encoding;
  }
  return Encoding::Windows1252;
}

}  // namespace

class Decoder::Converter {
 public:
  explicit Converter(Encoding encoding) : keepsAscii_(encoding == Encoding::Windows1252) {
    UErrorCode status = U_ZERO_ERROR;
    from_.adoptInstead(ucnv_open(std::string(encodingName(encoding)).c_str(), &status));
    to_.adoptInstead(ucnv_open("utf-8", &status));
    ucnv_setToUCallBack(from_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (status > U_ZERO_ERROR) throw std::bad_alloc();
  }

  void append(std::string_view bytes, bool isLast, std::string& text) {
    // Most of a Western table is ASCII, which takes ICU many times longer to convert than to copy.
    constexpr std::size_t kRun = 64;
    while (keepsAscii_ && bytes.size() > kRun) {
      const std::size_t ascii = asciiLength(bytes.substr(0, bytes.size() - kRun));
      text += bytes.substr(0, ascii);
      convert(bytes.substr(ascii, kRun), false, text);
      bytes.remove_prefix(ascii + kRun);
    }
    if (convert(bytes, isLast, text)) return;
    // ICU still holds the text that came before the fault.
    convert("", false, text);
    text += kNeverInUtf8;
  }

 private:
  bool convert(std::string_view bytes, bool flush, std::string& text) {
    const char* source = bytes.data();
    UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
    while (status == U_BUFFER_OVERFLOW_ERROR) {
      status = U_ZERO_ERROR;
      char* target = output_.data();
      ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, output_.data() + output_.size(), &source,
                     bytes.data() + bytes.size(), pivot_.data(), &pivotSource_, &pivotTarget_,
                     pivot_.data() + pivot_.size(), 0, static_cast<UBool>(flush), &status);
      text.append(output_.data(), static_cast<std::size_t>(target - output_.data()));
    }
    return status <= U_ZERO_ERROR;
  }

  const bool keepsAscii_;
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<char, 8192> output_{};
  std::array<UChar, 2048> pivot_{};
  UChar* pivotSource_ = pivot_.data();
  UChar* pivotTarget_ = pivot_.data();
};

Decoder::Decoder(std::optional<Encoding> chosen) : encoding_(chosen) {}
Decoder::~Decoder() = default;

void Decoder::takeByteOrderMarks(std::string& text, std::size_t start) {
  UErrorCode status = U_ZERO_ERROR;
  int length = 0;
  while (const char* name = ucnv_detectUnicodeSignature(
             &text[start], static_cast<int>(std::min(text.size() - start, kDetectedBytes)), &length, &status)) {
    // A choice of plain "utf-16" leaves the byte order to the mark.
    if (!encoding_ || folded(name).starts_with(encodingName(*encoding_))) encoding_ = parseEncoding(name);
    text.erase(start, length);
    hasByteOrderMark_ = true;
  }
}

void Decoder::decode(std::string& text, std::size_t start, bool isLast) {
  if (!std::exchange(started_, true)) {
    takeByteOrderMarks(text, start);
    // UTF-16 and UTF-32 can pass for ASCII but for their zero bytes.
    if (!encoding_ && text.find('\0', start) != std::string::npos) encoding_ = detectWideEncoding(text.substr(start));
  }
  // ASCII says nothing about the encoding, so detection waits for the first other byte, however late it comes.
  if (!encoding_ && held_.empty()) start += asciiLength(std::string_view(text).substr(start));
  if (encoding_ == Encoding::Utf8) return;
  held_.append(text, start);
  text.resize(start);
  if (!encoding_) {
    if (held_.empty() || (held_.size() < kDetectedBytes && !isLast)) return;
    encoding_ = detectEncoding(held_);
  }
  if (encoding_ == Encoding::Utf8) {
    text += held_;
  } else {
    if (!converter_) converter_ = std::make_unique<Converter>(*encoding_);
    converter_->append(held_, isLast, text);
  }
  held_.clear();
}

std::string Decoder::complaint() const {
  return fmt::format("this is not {} text. Choose another encoding (--encoding), or save the file again as UTF-8.",
                     encodingName(encoding()));
}

std::size_t findUndecoded(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (U8_IS_SINGLE(text[at])) {
      at += asciiLength(text.substr(at));
      continue;
    }
    const std::size_t start = at;
    UChar32 character = 0;
    U8_NEXT(text, at, text.size(), character);
    if (character < 0) return start;
  }
  return std::string_view::npos;
}

std::string decodedString(std::string_view bytes) {
  const std::string name(encodingName(detectEncoding(bytes)));
  std::string text;
  return icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), name.c_str()).toUTF8String(text);
}

}  // namespace greenline
