#include "core/table/load.h"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>

#include "core/base/builtin.h"
#include "core/base/files.h"
#include "core/base/hashes.h"
#include "core/table/binary_reader.h"
#include "core/table/cells/contents.h"
#include "core/table/packed/packed_reader.h"
#include "core/table/prepare/recoding.h"
#include "core/table/prepare/skipped_lines.h"
#include "core/table/prepare/stacking.h"
#include "core/table/signature.h"
#include "core/table/statistics/statistics_reader.h"
#include "core/table/text/text_reader.h"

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

Table withOrigin(const Table& table, const std::string& path, std::string hash) {
  auto contents = std::make_shared<Table::Contents>(table.contents());
  contents->path = path;
  contents->hash = std::move(hash);
  return Table(std::move(contents));
}

// The libraries behind these formats open the file themselves.
Table readBinaryFile(const DataSource& source, Signature signature, const std::string& name, const Monitor& monitor,
                     Hashing hashing) {
  std::optional<Table> table;
  const auto read = [&] {
    const BinaryFile file{
        .path = source.path, .name = name, .signature = signature, .catalogue = catalogueBeside(source.path)};
    table =
        isZipOfFiles(file) ? readZipped(file, source.options, monitor) : readBinaryTable(file, source.options, monitor);
  };
  std::string hash;
  if (hashing == Hashing::Take) {
    hash = hashWhileReading(source.path, read, monitor);
  } else {
    read();
  }
  return withOrigin(*table, source.path, std::move(hash));
}

Table readSample(const DataSource& source) {
  const std::string_view bytes = builtinFile(source.sample);
  return withOrigin(parseTable(bytes, source.sample, source.options), {}, hashOfBytes(bytes));
}

Table readFile(const DataSource& source, const Monitor& monitor, Hashing hashing) {
  std::ifstream file = openTableFile(source.path);
  const std::string name = textOf(pathOf(source.path).filename());
  Sha256 hash;
  const auto readBytes = [&](char* buffer, std::size_t count) {
    if (file.read(buffer, static_cast<std::streamsize>(count)).bad())
      throw DataError(source.path + " cannot be read to its end. Copy it and try again.");
    const auto got = static_cast<std::size_t>(file.gcount());
    if (hashing == Hashing::Take) hash.add({buffer, got});
    return got;
  };
  std::string head(kSignatureBytes, '\0');
  head.resize(readBytes(head.data(), head.size()));
  const Signature signature = signatureOf(head, name);
  if (signature != Signature::Text && signature != Signature::Gzip)
    return readBinaryFile(source, signature, name, monitor, hashing);

  // A pipe cannot be wound back, so the bytes already read are handed on.
  const ByteStream start = streamOf(head);
  const auto read = [&](char* buffer, std::size_t count) {
    const std::size_t first = start.read(buffer, count);
    return first + readBytes(buffer + first, count - first);
  };
  std::error_code unknown;
  const auto size = std::filesystem::file_size(pathOf(source.path), unknown);
  const ByteStream stream{read, unknown ? 0 : size};
  const Table table = signature == Signature::Gzip ? readGzipped(stream, source, name, monitor)
                                                   : readText(stream, name, source.options, monitor);
  return withOrigin(table, source.path, hashing == Hashing::Take ? hash.finish() : "");
}

}  // namespace

Table loadTable(const DataSource& source, const Monitor& monitor) {
  return loadTableWith(Hashing::Skip, source, monitor);
}

Table loadTableWith(Hashing hashing, const DataSource& source, const Monitor& monitor) {
  return withRanks(withValueSteps(loadCells(hashing, source, monitor), source, monitor), source.ranks, monitor);
}

Table loadCells(Hashing hashing, const DataSource& source, const Monitor& monitor) {
  if (source.empty()) throw UsageError("No file was given.");
  std::vector<Table> tables{source.path.empty() ? readSample(source) : readFile(source, monitor, hashing)};
  for (const AppendedFile& file : source.appended) {
    const ReadOptions options = withRepeatedLines(file.options, skippedLinesOf(tables.front()));
    tables.push_back(readFile({.path = file.path, .options = options}, monitor, hashing));
  }
  return stackTables(tables, monitor);
}

std::vector<std::string> filesReadFor(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (path.empty()) continue;
    files.push_back(path);
    if (const auto catalogue = catalogueBeside(path)) files.push_back(catalogue->path);
  }
  return files;
}

Table parseTable(std::string_view text, std::string name, const ReadOptions& options) {
  return readText(streamOf(text), std::move(name), options, {});
}

}  // namespace greenline
