#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/monitor.h"
#include "core/table/packed/zip_archive.h"
#include "core/table/workbook/damage.h"

namespace greenline {

// Names come without their namespace prefix.
class XmlAttributes {
 public:
  explicit XmlAttributes(const char** pairs) : pairs_(pairs) {}
  // An absent attribute is empty.
  std::string_view operator[](std::string_view name) const;

 private:
  const char** pairs_;
};

class XmlHandler {
 public:
  virtual ~XmlHandler() = default;
  virtual void open(std::string_view name, const XmlAttributes& attributes) = 0;
  virtual void close(std::string_view /*name*/) {}
  virtual void text(std::string_view /*piece*/) {}
};

// Reads the zip archive of XML parts that makes up an xlsx file. Parts are unpacked and parsed as a stream, within the
// limits. Only one thread at a time may use a package and its copies, which share the archive.
class Package {
 public:
  Package(ZipArchive archive, const Monitor& monitor) : archive_(std::move(archive)), monitor_(monitor) {}

  const std::string& name() const { return archive_.name(); }
  std::uint64_t packedSize() const { return archive_.packedSize(); }
  const Monitor& monitor() const { return monitor_; }

  bool has(const std::string& part) const { return archive_.has(part); }
  void parse(const std::string& part, XmlHandler& handler, bool reportProgress = false) const;
  [[noreturn]] void refuseAsDamaged(std::string_view detail) const { refuseDamagedWorkbook(name(), detail); }

 private:
  ZipArchive archive_;
  const Monitor& monitor_;
};

}  // namespace greenline
