#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "core/base/monitor.h"

struct zip;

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
  // `name` is for messages.
  static Package fromFile(const std::string& path, std::string name, const Monitor& monitor);
  // The bytes must outlive the package.
  static Package fromBytes(std::string_view bytes, std::string name, const Monitor& monitor);

  const std::string& name() const { return name_; }
  std::uint64_t packedSize() const { return packedSize_; }
  const Monitor& monitor() const { return monitor_; }

  bool has(const std::string& part) const;
  void parse(const std::string& part, XmlHandler& handler, bool reportProgress = false) const;
  [[noreturn]] void refuseAsDamaged(std::string_view detail) const;
  [[noreturn]] void refuseAsTooLarge() const;

 private:
  Package(std::string name, std::uint64_t packedSize, const Monitor& monitor)
      : name_(std::move(name)), packedSize_(packedSize), monitor_(monitor) {}

  std::shared_ptr<zip> archive_;
  std::string name_;
  std::uint64_t packedSize_;
  const Monitor& monitor_;
};

}  // namespace greenline
