#include "core/table/statistics/transport_records.h"

#include <fmt/format.h>

#include <fstream>
#include <vector>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/table/text/encoding.h"

namespace greenline {

TransportRecords::TransportRecords(const BinaryFile& file, const Monitor& monitor) : name_(file.name) {
  constexpr std::size_t kRecordBytes = 80;
  std::ifstream in(pathOf(file.path), std::ios::binary);
  std::string record(kRecordBytes, ' ');
  std::vector<std::string> members;
  while (in.read(record.data(), kRecordBytes)) {
    monitor.throwIfCancelled();
    dataBytes_ += kRecordBytes;
    finalSpaces_ = kRecordBytes - (record.find_last_not_of(' ') + 1);
    if (record.starts_with("HEADER RECORD*******OBS")) dataBytes_ = 0;
    if (!record.starts_with("HEADER RECORD*******DSC")) continue;
    // The next record names the table, with more room from version 8 on.
    const std::size_t nameBytes = record.starts_with("HEADER RECORD*******DSCPTV8") ? 32 : 8;
    if (!in.read(record.data(), kRecordBytes)) refuseAsCutShort();
    members.push_back(decodedString(trimmed(std::string_view(record).substr(8, nameBytes))));
  }
  if (in.gcount() > 0) refuseAsCutShort();
  if (members.size() > 1) {
    throw DataError(
        fmt::format("{} is a SAS transport file with {} members, which are separate tables: {}. Only a file with one "
                    "can be read. Export the one you need by itself, or as CSV.",
                    name_, members.size(), quotedList(members)));
  }
}

void TransportRecords::requireWholeRows(std::size_t bytesPerRow) const {
  // Spaces fill the last record after the last row.
  if (bytesPerRow > 0 && dataBytes_ % bytesPerRow > finalSpaces_) refuseAsCutShort();
}

void TransportRecords::refuseAsCutShort() const {
  throw DataError(name_ + " is a SAS transport file that was cut short. Download, copy or export it again.");
}

}  // namespace greenline
