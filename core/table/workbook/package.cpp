#include "core/table/workbook/package.h"

#include <expat.h>
#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <vector>

#include "core/base/files.h"
#include "core/table/limits.h"
#include "core/table/rows/callback_guard.h"

namespace greenline {
namespace {

constexpr std::string_view kNoArchive = "its zip archive is incomplete";

std::string_view localName(std::string_view name) {
  return name.substr(name.rfind(':') + 1);
}

class XmlStream {
 public:
  XmlStream(const Package& package, XmlHandler& handler) : package_(package), handler_(handler) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(parser_.get(), onOpen, onClose);
    XML_SetCharacterDataHandler(parser_.get(), onText);
    XML_SetStartDoctypeDeclHandler(parser_.get(), onDoctype);
  }

  // An empty block ends the part.
  void feed(std::string_view block) {
    bytesSinceEvent_ += block.size();
    if (bytesSinceEvent_ > 4 * kMaxCellBytes) package_.refuseAsDamaged("a tag never ends");
    const XML_Status status = XML_Parse(parser_.get(), block.data(), static_cast<int>(block.size()), block.empty());
    guard_.rethrow();
    if (status != XML_STATUS_OK) package_.refuseAsDamaged(XML_ErrorString(XML_GetErrorCode(parser_.get())));
  }

 private:
  static void dispatch(void* data, const auto& work) {
    auto& self = *static_cast<XmlStream*>(data);
    self.bytesSinceEvent_ = 0;
    if (!self.guard_.run([&] { work(self); })) XML_StopParser(self.parser_.get(), XML_FALSE);
  }
  static void onOpen(void* data, const char* name, const char** attributes) {
    dispatch(data, [&](XmlStream& self) {
      if (++self.depth_ > kMaxXmlDepth) self.package_.refuseAsDamaged("its XML is nested past the limit");
      self.handler_.open(localName(name), XmlAttributes(attributes));
    });
  }
  static void onClose(void* data, const char* name) {
    dispatch(data, [&](XmlStream& self) {
      --self.depth_;
      self.handler_.close(localName(name));
    });
  }
  static void onText(void* data, const char* text, int size) {
    dispatch(data, [&](XmlStream& self) { self.handler_.text({text, static_cast<std::size_t>(size)}); });
  }
  // Workbooks have no document type, and the entities of one could expand without end.
  static void onDoctype(void* data, const char*, const char*, const char*, int) {
    dispatch(data, [](XmlStream& self) { self.package_.refuseAsDamaged("it declares a document type"); });
  }

  const Package& package_;
  XmlHandler& handler_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate(nullptr), XML_ParserFree};
  CallbackGuard guard_;
  std::size_t bytesSinceEvent_ = 0;
  int depth_ = 0;
};

}  // namespace

std::string_view XmlAttributes::operator[](std::string_view name) const {
  for (const char** pair = pairs_; *pair != nullptr; pair += 2) {
    const std::string_view key = pair[0];
    if (localName(key) == name && !key.starts_with("xmlns:")) return pair[1];
  }
  return {};
}

Package Package::fromFile(const std::string& path, std::string name, const Monitor& monitor) {
  std::error_code unknown;
  Package package(std::move(name), std::filesystem::file_size(pathOf(path), unknown), monitor);
  zip_t* archive = zip_open(path.c_str(), ZIP_RDONLY, nullptr);
  if (archive == nullptr) package.refuseAsDamaged(kNoArchive);
  package.archive_.reset(archive, zip_discard);
  return package;
}

Package Package::fromBytes(std::string_view bytes, std::string name, const Monitor& monitor) {
  Package package(std::move(name), bytes.size(), monitor);
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* archive = source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (archive == nullptr) {
    zip_source_free(source);
    package.refuseAsDamaged(kNoArchive);
  }
  package.archive_.reset(archive, zip_discard);
  return package;
}

bool Package::has(const std::string& part) const {
  return zip_name_locate(archive_.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
}

void Package::parse(const std::string& part, XmlHandler& handler, bool reportProgress) const {
  zip_stat_t stated;
  if (zip_stat(archive_.get(), part.c_str(), ZIP_FL_NOCASE, &stated) != 0) refuseAsDamaged("a part is missing");
  const std::uint64_t packed = std::min<std::uint64_t>({stated.comp_size, packedSize_, kMaxUnpackedBytes});
  if (stated.size > std::clamp(kMaxPackingRatio * packed, kMaxFreelyUnpackedBytes, kMaxUnpackedBytes))
    refuseAsTooLarge();
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), stated.index, 0),
                                                                zip_fclose);
  if (!file) refuseAsDamaged(zip_strerror(archive_.get()));

  XmlStream xml(*this, handler);
  std::vector<char> block(std::size_t{1} << 16U);
  for (std::uint64_t unpacked = 0;;) {
    monitor_.throwIfCancelled();
    const zip_int64_t size = zip_fread(file.get(), block.data(), block.size());
    if (size < 0) refuseAsDamaged(zip_file_strerror(file.get()));
    unpacked += size;
    if (unpacked > stated.size) refuseAsDamaged("a part is larger than it says");
    xml.feed({block.data(), static_cast<std::size_t>(size)});
    if (size == 0) return;
    if (reportProgress) monitor_.report(static_cast<double>(unpacked) / static_cast<double>(stated.size));
  }
}

void Package::refuseAsDamaged(std::string_view detail) const {
  throw DataError(
      fmt::format("{} is a damaged workbook: {}. Open it in a spreadsheet and save it again.", name_, detail));
}

void Package::refuseAsTooLarge() const {
  throw DataError(
      fmt::format("{} passes the limit on a workbook's unpacked size: {} GB, or {} times its packed size. "
                  "Save the sheet as CSV.",
                  name_, kMaxUnpackedBytes / kMegabyte / 1024, kMaxPackingRatio));
}

}  // namespace greenline
