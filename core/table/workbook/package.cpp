#include "core/table/workbook/package.h"

#include <expat.h>

#include <memory>

#include "core/table/limits.h"
#include "core/table/rows/callback_guard.h"

namespace greenline {
namespace {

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

void Package::parse(const std::string& part, XmlHandler& handler, bool reportProgress) const {
  if (!has(part)) refuseAsDamaged("a part is missing");
  XmlStream xml(*this, handler);
  archive_.unpack(part, [&](std::string_view block, double fractionDone) {
    monitor_.throwIfCancelled();
    xml.feed(block);
    if (reportProgress) monitor_.report(fractionDone);
  });
  xml.feed("");
}

}  // namespace greenline
