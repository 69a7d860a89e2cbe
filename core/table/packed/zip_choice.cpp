#include "core/table/packed/zip_choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>

#include "core/base/text.h"
#include "core/table/packed/several_tables.h"

namespace greenline {
namespace {

std::string_view withoutFolders(std::string_view entry) {
  return entry.substr(entry.find_last_of("/\\") + 1);
}

// Operating systems and office programs leave these in a folder.
bool isClutter(const std::string& entry) {
  const std::string name = folded(withoutFolders(entry));
  return name.empty() || name.starts_with('.') || name.starts_with("~$") || name == "thumbs.db" ||
         name == "desktop.ini" || entry.find("__MACOSX/") != std::string::npos;
}

bool accompaniesData(const std::string& entry) {
  const std::string name = folded(withoutFolders(entry));
  const std::string stem = name.substr(0, name.rfind('.'));
  const std::string extension = name.substr(stem.size());
  const auto isOneOf = [](std::string_view text, std::initializer_list<std::string_view> list) {
    return std::ranges::find(list, text) != list.end();
  };
  return isOneOf(extension, {".pdf", ".doc", ".docx", ".rtf", ".md", ".htm", ".html", ".xml", ".json", ".png", ".jpg",
                             ".sas7bcat", ".sas", ".sps", ".do", ".r", ".py", ".log", ".names"}) ||
         (isOneOf(extension, {"", ".txt"}) && isOneOf(stem, {"readme", "read_me", "read me", "license", "licence"}));
}

// The folders may be left out where that causes no doubt.
std::optional<std::string> entryCalled(const std::vector<std::string>& entries, std::string_view wanted) {
  std::vector<std::string> namesakes;
  for (const std::string& entry : entries) {
    if (sameName(entry, wanted)) return entry;
    if (sameName(withoutFolders(entry), wanted)) namesakes.push_back(entry);
  }
  return namesakes.size() == 1 ? std::optional(namesakes.front()) : std::nullopt;
}

// An entry is found by its name, so a second of that name would never be seen.
void requireOnlyOne(const ZipArchive& archive, const ZipChoice& choice) {
  const auto isNamesake = [&](const std::string& table) { return sameName(table, choice.entry); };
  if (std::ranges::count_if(choice.tables, isNamesake) == 1) return;
  throw DataError(fmt::format("{} holds several files called \"{}\". Unpack it, and open the one you need.",
                              archive.name(), choice.entry));
}

}  // namespace

ZipChoice chooseZipEntry(const ZipArchive& archive, const std::string& wanted) {
  ZipChoice choice;
  for (const std::string& entry : archive.entries()) {
    if (!isClutter(entry)) (accompaniesData(entry) ? choice.others : choice.tables).push_back(entry);
  }
  if (choice.tables.empty()) {
    throw DataError(fmt::format("{} is a zip archive with no table in it{}. Choose another file.", archive.name(),
                                choice.others.empty() ? "" : ", only " + quotedList(choice.others)));
  }
  // A sheet's name cannot hold a slash.
  const std::size_t slash = wanted.rfind('/');
  if (const auto entry = entryCalled(choice.tables, wanted)) {
    choice.entry = *entry;
  } else if (const auto workbook = entryCalled(choice.tables, wanted.substr(0, slash))) {
    choice.entry = *workbook;
    choice.sheet = wanted.substr(slash + 1);
  } else if (choice.tables.size() == 1) {
    choice.entry = choice.tables.front();
    choice.sheet = wanted;
  } else {
    throw SeveralTables(
        fmt::format("{} holds several files{}: {}. Choose one as the sheet (--sheet NAME).", archive.name(),
                    wanted.empty() ? "" : fmt::format(", and \"{}\" does not pick one", wanted),
                    quotedList(choice.tables)),
        choice.tables);
  }
  requireOnlyOne(archive, choice);
  return choice;
}

}  // namespace greenline
