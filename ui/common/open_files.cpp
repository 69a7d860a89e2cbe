#include "ui/common/open_files.h"

#include <algorithm>

#include "core/table/load.h"
#include "ui/common/text.h"

namespace greenline {
namespace {

std::vector<const OpenFiles*> announcedFiles;

}  // namespace

OpenFiles::OpenFiles(Kind kind, Paths paths) : kind_(kind), paths_(std::move(paths)) {
  announcedFiles.push_back(this);
}

OpenFiles::~OpenFiles() {
  std::erase(announcedFiles, this);
}

std::vector<std::string> OpenFiles::pathsOf(Kind kind) {
  std::vector<std::string> paths;
  for (const OpenFiles* files : announcedFiles) {
    if (files->kind_ == kind) std::ranges::copy(filesReadFor(files->paths_()), std::back_inserter(paths));
  }
  return paths;
}

OutputGuard OpenFiles::guardForExport() {
  std::vector<std::string> paths = pathsOf(Kind::Data);
  std::ranges::copy(pathsOf(Kind::Project), std::back_inserter(paths));
  return OutputGuard(std::move(paths));
}

OutputGuard OpenFiles::guardForProject() {
  return OutputGuard(pathsOf(Kind::Data));
}

OutputFile claimExport(const QString& path) {
  return OpenFiles::guardForExport().claim(toStd(path));
}

}  // namespace greenline
