#include "core/table/load.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "core/base/builtin.h"
#include "core/table/text_reader.h"

namespace greenline {
namespace {

Table readFile(const DataSource& source, const Monitor& monitor) {
  const std::filesystem::path path(std::u8string(source.path.begin(), source.path.end()));
  std::ifstream file(path, std::ios::binary);
  if (!file) throw DataError(fmt::format("{} cannot be opened: there is no such file.", source.path));
  std::error_code error;
  const auto size = std::filesystem::file_size(path, error);
  const auto read = [&](char* buffer, std::size_t count) {
    return static_cast<std::size_t>(file.read(buffer, static_cast<std::streamsize>(count)).gcount());
  };
  return readText({read, error ? 0 : size}, path.filename().string(), source.options, monitor);
}

}  // namespace

Table loadTable(const DataSource& source, const Monitor& monitor) {
  const Table table = source.path.empty() ? parseTable(builtinFile(source.sample), source.sample, source.options)
                                          : readFile(source, monitor);
  return withRanks(table, source.ranks, monitor);
}

Table parseTable(std::string_view text, std::string name, const ReadOptions& options) {
  return readText(streamOf(text), std::move(name), options, {});
}

}  // namespace greenline
