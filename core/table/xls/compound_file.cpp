#include "core/table/xls/compound_file.h"

#include <cstdint>

#include "core/base/text.h"
#include "core/table/signature.h"
#include "core/table/xls/little_endian.h"

namespace greenline {
namespace {

using std::uint16_t;
using std::uint32_t;

// Higher numbers end a chain or mark a free sector.
constexpr uint32_t kLastSector = 0xFFFFFFFA;
constexpr std::size_t kDirectoryEntryBytes = 128;

// A stream is a chain of sectors, and a table gives each sector's successor.
struct Sectors {
  LittleEndianBytes container;
  std::size_t firstStart;
  std::size_t sectorBytes;

  std::size_t startOf(std::size_t sector) const { return firstStart + sector * sectorBytes; }

  // The file's last sector need not be whole.
  std::string_view operator[](std::size_t sector) const {
    if (startOf(sector) >= container.size()) container.refuse("it is cut short");
    return container.view().substr(startOf(sector), sectorBytes);
  }

  CompoundStream chain(uint32_t first, const LittleEndianBytes& successors) const {
    CompoundStream stream{.sectorBytes = sectorBytes};
    for (uint32_t sector = first; sector <= kLastSector; sector = successors.at<uint32_t>(std::size_t{4} * sector)) {
      if (stream.bytes.size() >= container.size()) container.refuse("its sectors form a loop");
      if (stream.bytes.size() % sectorBytes != 0) container.refuse("it is cut short");
      stream.bytes += (*this)[sector];
      stream.sectorStarts.push_back(startOf(sector));
    }
    return stream;
  }
};

// The header lists the first sectors of the table, and further sectors list the rest.
std::string successorTable(const LittleEndianBytes& file, const Sectors& sectors, const std::string& name) {
  const std::size_t count = file.at<uint32_t>(44);
  if (count > file.size() / sectors.sectorBytes) file.refuse("it is cut short");
  std::string list(file.part(76, 436).view());
  for (auto sector = file.at<uint32_t>(68); list.size() < 4 * count;) {
    const LittleEndianBytes more(sectors[sector], name);
    list += more.part(0, sectors.sectorBytes - 4).view();
    sector = more.at<uint32_t>(sectors.sectorBytes - 4);
  }
  std::string table;
  for (std::size_t index = 0; index < count; ++index)
    table += sectors[LittleEndianBytes(list, name).at<uint32_t>(4 * index)];
  return table;
}

// The names that matter are ASCII, stored in UTF-16.
std::string nameOfEntry(const LittleEndianBytes& entry) {
  std::string name;
  for (std::size_t at = 0; at < 64 && entry.at<uint16_t>(at) != 0; at += 2)
    name += entry.at<uint16_t>(at) < 128 ? entry.view()[at] : '?';
  return name;
}

LittleEndianBytes workbookEntry(const LittleEndianBytes& directory, const std::string& name) {
  for (const std::string_view wanted : {"EncryptedPackage", "WordDocument", "Workbook", "Book"}) {
    for (std::size_t at = 0; at < directory.size(); at += kDirectoryEntryBytes) {
      const LittleEndianBytes entry = directory.part(at, kDirectoryEntryBytes);
      if (!sameName(nameOfEntry(entry), wanted)) continue;
      if (wanted == "EncryptedPackage") refuseKind(name, kWorkbookWithPassword);
      if (wanted == "WordDocument") refuseKind(name, {"a Word document"});
      return entry;
    }
  }
  refuseKind(name, {"an Office document other than a workbook"});
}

}  // namespace

CompoundStream workbookStreamOf(std::string_view file, const std::string& name) {
  constexpr std::size_t kSmallSectorBytes = 64;
  const LittleEndianBytes whole(file, name);
  if (file.size() < 512) whole.refuse("this xls file is cut short");
  const auto sectorBits = whole.at<uint16_t>(30);
  if (sectorBits != 9 && sectorBits != 12) whole.refuse("its header is wrong");
  const std::size_t sectorBytes = std::size_t{1} << sectorBits;
  const Sectors sectors{whole, sectorBytes, sectorBytes};
  const std::string table = successorTable(whole, sectors, name);
  const auto chainFrom = [&](uint32_t first) { return sectors.chain(first, {table, name}); };

  const std::string entries = chainFrom(whole.at<uint32_t>(48)).bytes;
  const LittleEndianBytes directory(entries, name);
  const LittleEndianBytes entry = workbookEntry(directory, name);
  const auto first = entry.at<uint32_t>(116);
  const auto size = entry.at<uint32_t>(120);
  CompoundStream stream;
  if (size >= whole.at<uint32_t>(56)) {
    stream = chainFrom(first);
  } else {
    // Short streams share the stream of the directory's first entry, which has a table of its own.
    const CompoundStream shared = chainFrom(directory.at<uint32_t>(116));
    const std::string ownTable = chainFrom(whole.at<uint32_t>(60)).bytes;
    stream = Sectors{{shared.bytes, name}, 0, kSmallSectorBytes}.chain(first, {ownTable, name});
    for (std::size_t& start : stream.sectorStarts) start = shared.placeOf(start);
  }
  if (stream.bytes.size() < size) whole.refuse("it is cut short");
  stream.bytes.resize(size);
  return stream;
}

}  // namespace greenline
