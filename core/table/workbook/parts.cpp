#include "core/table/workbook/parts.h"

#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>
#include <functional>
#include <map>
#include <utility>

#include "core/base/files.h"
#include "core/table/limits.h"
#include "core/table/packed/unpacked_size.h"

namespace greenline {
namespace {

// This serves for the small parts, in which only the opening tags matter.
void forEachTag(const Package& package, const std::string& part,
                std::function<void(std::string_view, const XmlAttributes&)> visit) {
  constexpr std::size_t kMostTags = 2'000'000;
  struct Handler : XmlHandler {
    void open(std::string_view name, const XmlAttributes& attributes) override {
      if (++tags > kMostTags) refuseUnpackedSize(package->name());
      visit(name, attributes);
    }
    const Package* package = nullptr;
    std::function<void(std::string_view, const XmlAttributes&)> visit;
    std::size_t tags = 0;
  } handler;
  handler.package = &package;
  handler.visit = std::move(visit);
  package.parse(part, handler);
}

struct Relation {
  std::string kind;  // This is the last word of its type, such as "worksheet".
  std::string part;
};

// Returns a part's relations by their ids. An empty `part` stands for the package itself.
std::map<std::string, Relation, std::less<>> relationsOf(const Package& package, const std::string& part) {
  const std::string folder = part.substr(0, part.rfind('/') + 1);
  const std::string list = folder + "_rels/" + part.substr(folder.size()) + ".rels";
  std::map<std::string, Relation, std::less<>> relations;
  if (!package.has(list)) return relations;
  forEachTag(package, list, [&](std::string_view name, const XmlAttributes& attributes) {
    if (name != "Relationship") return;
    const std::string_view type = attributes["Type"];
    const std::filesystem::path target = (pathOf("/" + folder) / pathOf(attributes["Target"])).lexically_normal();
    relations[std::string(attributes["Id"])] = {std::string(type.substr(type.rfind('/') + 1)),
                                                textOf(target.relative_path())};
  });
  return relations;
}

std::string partOfKind(const std::map<std::string, Relation, std::less<>>& relations, std::string_view kind,
                       const std::string& usual) {
  const auto found =
      std::find_if(relations.begin(), relations.end(), [&](const auto& it) { return it.second.kind == kind; });
  return found == relations.end() ? usual : found->second.part;
}

std::vector<NumberStyle> readStyles(const Package& package, const std::string& part) {
  std::map<std::size_t, NumberStyle> custom;
  std::vector<NumberStyle> styles;
  std::string list;
  forEachTag(package, part, [&](std::string_view name, const XmlAttributes& attributes) {
    if (name == "numFmts" || name == "cellXfs" || name == "cellStyleXfs" || name == "dxfs") list = name;
    const std::size_t id = parseIndex(attributes["numFmtId"]).value_or(0);
    if (name == "numFmt" && list == "numFmts") custom[id] = styleOfFormatCode(attributes["formatCode"]);
    if (name == "xf" && list == "cellXfs") styles.push_back(custom.contains(id) ? custom[id] : builtInStyle(id));
  });
  return styles;
}

class SharedStringReader : public XmlHandler {
 public:
  explicit SharedStringReader(TextPool& strings) : strings_(strings) {}

  void open(std::string_view name, const XmlAttributes&) override { text_.open(name); }
  void text(std::string_view piece) override { text_.add(piece); }
  void close(std::string_view name) override {
    text_.close(name);
    if (name == "si") strings_.add(text_.take());
  }

 private:
  TextPool& strings_;
  CellText text_;
};

}  // namespace

std::optional<std::size_t> parseIndex(std::string_view text, int base) {
  std::size_t index = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index, base);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return index;
}

void CellText::open(std::string_view name) {
  if (name == "rPh") inGuide_ = true;
  inText_ = (name == "t" || name == "v") && !inGuide_;
}

void CellText::close(std::string_view name) {
  if (name == "rPh") inGuide_ = false;
  inText_ = false;
}

void CellText::add(std::string_view piece) {
  // Enough is kept for the cell to be refused as too long, even if it is all escapes.
  if (inText_ && text_.size() <= 8 * kMaxCellBytes) text_ += piece;
}

std::string CellText::take() {
  constexpr std::size_t kEscape = std::string_view("_x000D_").size();
  std::string raw = std::exchange(text_, {});
  if (raw.find("_x") == std::string::npos) return raw;
  std::string plain;
  for (std::string_view rest = raw; !rest.empty();) {
    const bool framed = rest.size() >= kEscape && rest.starts_with("_x") && rest[kEscape - 1] == '_';
    const auto character = framed ? parseIndex(rest.substr(2, 4), 16) : std::nullopt;
    if (!character) {
      plain += rest[0];
    } else if (*character != 0) {
      icu::UnicodeString(static_cast<UChar32>(*character)).toUTF8String(plain);
    }
    rest.remove_prefix(character ? kEscape : 1);
  }
  return plain;
}

WorkbookParts readWorkbookParts(const Package& package) {
  const std::string main = partOfKind(relationsOf(package, ""), "officeDocument", "xl/workbook.xml");
  WorkbookParts parts;
  const auto relations = relationsOf(package, main);
  if (package.has(main)) {
    forEachTag(package, main, [&](std::string_view name, const XmlAttributes& attributes) {
      if (name == "workbookPr" && (attributes["date1904"] == "1" || attributes["date1904"] == "true"))
        parts.countsFrom1904 = true;
      const auto relation = relations.find(attributes["id"]);
      if (name != "sheet" || relation == relations.end() || relation->second.kind != "worksheet") return;
      parts.sheets.push_back({std::string(attributes["name"]), attributes["state"].ends_with("idden")});
      parts.partOfSheet.push_back(relation->second.part);
    });
  }
  if (parts.sheets.empty()) {
    throw DataError(package.name() + " is not an xlsx workbook: it has no worksheets. Save the table as xlsx or CSV.");
  }
  if (const std::string part = partOfKind(relations, "styles", "xl/styles.xml"); package.has(part)) {
    parts.styles = readStyles(package, part);
  }
  if (const std::string part = partOfKind(relations, "sharedStrings", "xl/sharedStrings.xml"); package.has(part)) {
    SharedStringReader reader(parts.sharedStrings);
    package.parse(part, reader);
  }
  return parts;
}

}  // namespace greenline
