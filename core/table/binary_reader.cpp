#include "core/table/binary_reader.h"

#include "core/base/files.h"
#include "core/table/statistics/statistics_reader.h"
#include "core/table/workbook/workbook_reader.h"
#include "core/table/xls/xls_reader.h"

namespace greenline {

std::uint64_t BinaryFile::sizeForLimits() const {
  std::error_code unknown;
  const std::uint64_t size = std::filesystem::file_size(pathOf(path), unknown);
  return packedSize.value_or(unknown ? 0 : size);
}

Table readBinaryTable(const BinaryFile& file, const ReadOptions& options, const Monitor& monitor) {
  if (file.signature == Signature::Zip) return readWorkbook({ZipArchive::fromFile(file), monitor}, options);
  if (file.signature == Signature::CompoundFile) return readXlsWorkbook(file, options, monitor);
  return readStatisticsFile(file, options, monitor);
}

}  // namespace greenline
