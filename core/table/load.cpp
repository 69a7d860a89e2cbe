#include "core/table/load.h"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>

#include "core/base/builtin.h"
#include "core/base/files.h"
#include "core/table/signature.h"
#include "core/table/statistics/statistics_reader.h"
#include "core/table/text/text_reader.h"
#include "core/table/workbook/workbook_reader.h"

namespace greenline {
namespace {

std::ifstream openTableFile(const std::string& path) {
  std::error_code error;
  const auto status = std::filesystem::status(pathOf(path), error);
  if (status.type() == std::filesystem::file_type::not_found) {
    throw DataError(path + " was not found: there is no such file. Check the name and the folder.");
  }
  if (std::filesystem::is_directory(status)) throw DataError(path + " is a folder. Choose a file in it.");
  std::ifstream file(pathOf(path), std::ios::binary);
  if (!file) throw DataError(fmt::format("{} cannot be opened: {}.", path, std::generic_category().message(errno)));
  return file;
}

Table readFile(const DataSource& source, const Monitor& monitor) {
  std::ifstream file = openTableFile(source.path);
  const std::string name = textOf(pathOf(source.path).filename());
  const auto readBytes = [&](char* buffer, std::size_t count) {
    if (file.read(buffer, static_cast<std::streamsize>(count)).bad())
      throw DataError(source.path + " cannot be read to its end. Copy it and try again.");
    return static_cast<std::size_t>(file.gcount());
  };
  std::string head(32, '\0');
  head.resize(readBytes(head.data(), head.size()));
  const Signature signature = signatureOf(head, name);
  if (signature == Signature::Zip) return readWorkbook(Package::fromFile(source.path, name, monitor), source.options);
  if (signature != Signature::Text) return readStatisticsFile(source, signature, name, monitor);

  // A pipe cannot be wound back, so the bytes already read are handed on.
  const ByteStream start = streamOf(head);
  const auto read = [&](char* buffer, std::size_t count) {
    const std::size_t first = start.read(buffer, count);
    return first + readBytes(buffer + first, count - first);
  };
  std::error_code unknown;
  const auto size = std::filesystem::file_size(pathOf(source.path), unknown);
  return readText({read, unknown ? 0 : size}, name, source.options, monitor);
}

}  // namespace

Table loadTable(const DataSource& source, const Monitor& monitor) {
  if (source.empty()) throw UsageError("No file was given.");
  const Table table = source.path.empty() ? parseTable(builtinFile(source.sample), source.sample, source.options)
                                          : readFile(source, monitor);
  return withRanks(table, source.ranks, monitor);
}

Table parseTable(std::string_view text, std::string name, const ReadOptions& options) {
  return readText(streamOf(text), std::move(name), options, {});
}

}  // namespace greenline
