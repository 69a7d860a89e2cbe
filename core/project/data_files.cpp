#include "core/project/data_files.h"

#include <algorithm>

#include "core/base/files.h"
#include "core/occupations/onet/onet_files.h"

namespace greenline {
namespace {

// Visits each path that is set.
void forEachPath(auto& project, const auto& visit) {
  for (auto* source : {&project.thresholds.data, &project.thresholds.validation, &project.occupations.hierarchy,
                       &project.occupations.workforce, &project.occupations.titles, &project.occupations.onet,
                       &project.occupations.wages, &project.queries.results, &project.queries.related}) {
    if (!source->path.empty()) visit(source->path);
    for (auto& file : source->appended) visit(file.path);
  }
}

// Returns an empty string if the file cannot be read.
std::string hashIfReadable(const std::string& path, const Monitor& monitor) {
  try {
    return hashOfData(path, monitor);
  } catch (const DataError&) {
    return {};
  }
}

std::string savedHashOf(const SavedProject& saved, const std::string& path) {
  const auto found = saved.hashes.find(path);
  return found == saved.hashes.end() ? std::string() : found->second;
}

}  // namespace

std::vector<std::string> dataPaths(const Project& project) {
  std::vector<std::string> paths;
  forEachPath(project, [&](const std::string& path) {
    if (std::ranges::count(paths, path) == 0) paths.push_back(path);
  });
  return paths;
}

std::vector<std::string> dataFiles(const Project& project) {
  std::vector<std::string> files = dataPaths(project);
  std::ranges::copy(onetFilesAt(project.occupations.onet.path), std::back_inserter(files));
  return files;
}

std::string hashOfData(const std::string& path, const Monitor& monitor) {
  std::error_code ignored;
  return std::filesystem::is_directory(pathOf(path), ignored) ? OnetFiles(path).hash(monitor)
                                                              : hashOfFile(path, monitor);
}

void relink(Project& project, const std::string& from, const std::string& to) {
  forEachPath(project, [&](std::string& path) {
    if (path == from) path = to;
  });
}

SavedProject withPaths(const SavedProject& saved, const std::function<std::string(const std::string&)>& newPath) {
  SavedProject moved{saved.project};
  forEachPath(moved.project, [&](std::string& path) {
    const std::string hash = savedHashOf(saved, path);
    path = newPath(path);
    if (!hash.empty()) moved.hashes[path] = hash;
  });
  return moved;
}

Hashes hashData(const Project& project, const Hashes& settled, const Monitor& monitor) {
  Hashes hashes;
  for (const std::string& path : dataPaths(project)) {
    const std::string hash = settled.contains(path) ? settled.at(path) : hashIfReadable(path, monitor);
    if (!hash.empty()) hashes[path] = hash;
  }
  return hashes;
}

std::vector<DataProblem> checkData(const SavedProject& saved, const Monitor& monitor) {
  std::vector<DataProblem> problems;
  for (const std::string& path : dataPaths(saved.project)) {
    const std::string then = savedHashOf(saved, path);
    const std::string now = hashIfReadable(path, monitor);
    if (now.empty()) {
      problems.push_back({DataProblem::Kind::Missing, path, then});
    } else if (!then.empty() && now != then) {
      problems.push_back({DataProblem::Kind::Changed, path, then});
    }
  }
  return problems;
}

SavedProject withMovedDataFound(const SavedProject& saved, const std::string& folder, const Monitor& monitor) {
  return withPaths(saved, [&](const std::string& path) {
    std::error_code ignored;
    const std::string hash = savedHashOf(saved, path);
    if (hash.empty() || std::filesystem::exists(pathOf(path), ignored)) return path;
    const std::string neighbour = textOf(pathOf(folder) / pathOf(path).filename());
    return hashIfReadable(neighbour, monitor) == hash ? neighbour : path;
  });
}

}  // namespace greenline
