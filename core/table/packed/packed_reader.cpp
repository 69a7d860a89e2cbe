#include "core/table/packed/packed_reader.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/table/cells/contents.h"
#include "core/table/packed/gzip.h"
#include "core/table/packed/zip_choice.h"
#include "core/table/statistics/statistics_reader.h"

namespace greenline {
namespace {

// Each of these documents is known by an entry of its zip archive.
constexpr std::pair<const char*, UnreadableKind> kZippedDocuments[] = {
    {"META-INF/manifest.xml", {"an OpenDocument file (such as ods)"}},
    {"xl/workbook.bin", {"a binary Excel workbook (xlsb)"}},
    {"word/document.xml", {"a Word document"}},
    {"ppt/presentation.xml", {"a PowerPoint presentation"}},
    {"Index/Document.iwa", {"an Apple Numbers document", "Export the table as CSV or xlsx."}},
    {"outputViewer0000000000.xml", {"SPSS output (spv)", "Open the data file, whose name ends in .sav."}},
};

// `file` lacks its path and signature. `innerName` says what the unpacked file is, should its kind be refused.
Table::Contents readUnpacked(const UnpackedFile& unpacked, BinaryFile file, const std::string& innerName,
                             const ReadOptions& options, const Monitor& monitor) {
  std::string head(kSignatureBytes, '\0');
  head.resize(unpacked.stream().read(head.data(), head.size()));
  file.path = unpacked.path();
  file.signature = signatureOf(head, innerName);
  if (file.signature == Signature::Text) return readText(unpacked.stream(), file.name, options, monitor).contents();
  if (file.signature == Signature::Gzip || isZipOfFiles(file))
    refuseKind(file.name, {"a packed file inside a packed file", "Unpack it, and open the file inside."});
  return readBinaryTable(file, options, monitor).contents();
}

UnpackedFile unpackEntry(const ZipArchive& archive, const std::string& entry, const Monitor& monitor) {
  UnpackedFile unpacked(archive.name());
  archive.unpack(entry, [&](std::string_view block, double fractionDone) {
    monitor.throwIfCancelled();
    monitor.report(fractionDone);
    unpacked.append(block);
  });
  return unpacked;
}

std::optional<std::string> catalogueEntry(const ZipArchive& archive, const std::string& dataEntry) {
  if (!folded(dataEntry).ends_with(".sas7bdat")) return std::nullopt;
  for (const std::filesystem::path& path : cataloguePathsFor(dataEntry)) {
    if (archive.has(textOf(path))) return textOf(path);
  }
  return std::nullopt;
}

// An archive's tables are offered as its sheets, with the chosen workbook's own sheets in its place.
void listTablesAsSheets(const ZipChoice& choice, FileFormat& format) {
  const auto choiceOf = [&](const std::string& sheet) { return choice.entry + "/" + sheet; };
  const bool hasSheets = format.sheets.size() > 1;
  std::vector<std::string> choices;
  for (const std::string& table : choice.tables) {
    if (table != choice.entry || !hasSheets) {
      choices.push_back(table);
    } else {
      for (const std::string& sheet : format.sheets) choices.push_back(choiceOf(sheet));
    }
  }
  format.sheet = hasSheets ? choiceOf(format.sheet) : choice.entry;
  format.sheets = std::move(choices);
}

}  // namespace

bool isZipOfFiles(const BinaryFile& file) {
  if (file.signature != Signature::Zip) return false;
  const ZipArchive archive = ZipArchive::fromFile(file);
  for (const auto& [entry, kind] : kZippedDocuments) {
    if (archive.has(entry)) refuseKind(file.name, kind);
  }
  return !archive.has("_rels/.rels") && !archive.has("xl/workbook.xml");
}

Table readZipped(const BinaryFile& file, const ReadOptions& options, const Monitor& monitor) {
  const ZipArchive archive = ZipArchive::fromFile(file);
  ZipChoice choice = chooseZipEntry(archive, options.sheet);
  BinaryFile inner{.name = file.name, .packedSize = archive.packedSize()};
  std::optional<UnpackedFile> labels;
  if (const auto entry = catalogueEntry(archive, choice.entry)) {
    labels = unpackEntry(archive, *entry, monitor);
    inner.catalogue = {labels->path(), *entry};
    std::erase(choice.others, *entry);
  }
  ReadOptions innerOptions = options;
  innerOptions.sheet = choice.sheet;
  Table::Contents contents = readUnpacked(unpackEntry(archive, choice.entry, monitor), inner,
                                          fmt::format("{}: {}", file.name, choice.entry), innerOptions, monitor);
  contents.options = options;
  contents.format.packing = Packing::Zip;
  if (choice.tables.size() > 1) listTablesAsSheets(choice, contents.format);
  if (!choice.others.empty()) {
    contents.notices.push_back(
        fmt::format("Read \"{}\" from the archive, and passed over {}.", choice.entry, quotedList(choice.others)));
  }
  return Table(std::make_shared<const Table::Contents>(std::move(contents)));
}

Table readGzipped(const ByteStream& stream, const DataSource& source, const std::string& name, const Monitor& monitor) {
  UnpackedFile unpacked(name);
  const std::uint64_t packedSize = unpackGzip(stream, name, unpacked, monitor);
  const std::string innerName = folded(name).ends_with(".gz") ? name + ": " + textOf(pathOf(name).stem()) : name;
  Table::Contents contents =
      readUnpacked(unpacked, {.name = name, .catalogue = catalogueBeside(source.path), .packedSize = packedSize},
                   innerName, source.options, monitor);
  contents.format.packing = Packing::Gzip;
  return Table(std::make_shared<const Table::Contents>(std::move(contents)));
}

}  // namespace greenline
