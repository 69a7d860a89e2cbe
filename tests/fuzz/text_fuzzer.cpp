#include <cstdint>

#include "core/table/text/text_reader.h"
#include "tests/fuzz/table_checks.h"

namespace greenline {
namespace {

std::string outcomeOfText(std::string_view text, std::size_t chunkBytes) {
  try {
    return exercise(readText(streamOf(text), "fuzz", {}, {}, chunkBytes));
  } catch (const DataError&) {
    return "refused";
  }
}

}  // namespace
}  // namespace greenline

// Any bytes give a table of valid UTF-8 or a refusal, and the same one wherever the chunks are cut.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace greenline;
  std::string text(reinterpret_cast<const char*>(data), size);
  const std::size_t smallChunk = 1 + size % 61;
  // Only a table with rows past those that the header is found in is read on several threads.
  if (text.starts_with('*')) {
    std::string rows = "a,b,c\n";
    for (int row = 0; row < 320; ++row) rows += "1,2,x\n";
    text.replace(0, 1, rows);
  }
  require(outcomeOfText(text, kChunkBytes) == outcomeOfText(text, smallChunk));
  return 0;
}
