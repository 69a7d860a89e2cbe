#include "core/table/packed/zip_archive.h"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>

#include "core/table/packed/unpacked_size.h"

namespace greenline {

ZipArchive::ZipArchive(zip* archive, std::string name, std::uint64_t packedSize)
    : name_(std::move(name)), packedSize_(packedSize) {
  if (archive == nullptr) refuseAsDamaged("its zip archive is incomplete");
  archive_.reset(archive, zip_discard);
}

ZipArchive ZipArchive::fromFile(const BinaryFile& file) {
  return {zip_open(file.path.c_str(), ZIP_RDONLY, nullptr), file.name, file.sizeForLimits()};
}

ZipArchive ZipArchive::fromBytes(std::string_view bytes, std::string name) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* archive = source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (archive == nullptr) zip_source_free(source);
  return {archive, std::move(name), bytes.size()};
}

std::vector<std::string> ZipArchive::entries() const {
  std::vector<std::string> names;
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive_.get(), 0); ++index) {
    const char* name = zip_get_name(archive_.get(), index, 0);
    if (name == nullptr) refuseAsDamaged(zip_strerror(archive_.get()));
    names.emplace_back(name);
  }
  return names;
}

bool ZipArchive::has(const std::string& entry) const {
  return zip_name_locate(archive_.get(), entry.c_str(), ZIP_FL_NOCASE) >= 0;
}

void ZipArchive::unpack(const std::string& entry, const std::function<void(std::string_view, double)>& take) const {
  zip_stat_t stated;
  if (zip_stat(archive_.get(), entry.c_str(), ZIP_FL_NOCASE, &stated) != 0) refuseAsDamaged("a part is missing");
  if (stated.encryption_method != ZIP_EM_NONE)
    refuseKind(name_, {"a zip archive with a password", "Unpack it, and open the table inside."});
  if (zip_compression_method_supported(stated.comp_method, 0) == 0)
    refuseKind(name_, {"a zip archive packed by an unusual method", "Unpack it, and open the table inside."});
  if (stated.size > mostUnpackedBytes(std::min<std::uint64_t>(stated.comp_size, packedSize_)))
    refuseUnpackedSize(name_);
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), stated.index, 0),
                                                                zip_fclose);
  if (!file) refuseAsDamaged(zip_strerror(archive_.get()));

  std::vector<char> block(std::size_t{1} << 16U);
  std::uint64_t unpacked = 0;
  while (const zip_int64_t size = zip_fread(file.get(), block.data(), block.size())) {
    if (size < 0) refuseAsDamaged(zip_file_strerror(file.get()));
    unpacked += size;
    if (unpacked > stated.size) refuseAsDamaged("a part is larger than it says");
    take({block.data(), static_cast<std::size_t>(size)},
         static_cast<double>(unpacked) / static_cast<double>(stated.size));
  }
  if (unpacked < stated.size) refuseAsDamaged("a part is smaller than it says");
}

void ZipArchive::refuseAsDamaged(std::string_view detail) const {
  throw DataError(fmt::format("{} is damaged: {}. Download, copy or save it again.", name_, detail));
}

}  // namespace greenline
