#pragma once

#include <string>

#include "core/table/binary_reader.h"
#include "core/table/text/text_reader.h"

// A packed file is unpacked whole and tested before any row is read, so one that is damaged or too large takes no
// memory.
namespace greenline {

// Tells an archive of files from a workbook, which is a zip archive too. Throws DataError for other zipped documents.
bool isZipOfFiles(const BinaryFile& file);

Table readZipped(const BinaryFile& file, const ReadOptions& options, const Monitor& monitor);
Table readGzipped(const ByteStream& stream, const DataSource& source, const std::string& name, const Monitor& monitor);

}  // namespace greenline
