#include "core/project/data_files.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nettle/sha2.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "core/base/builtin.h"
#include "core/base/files.h"

namespace greenline {
namespace {

constexpr std::size_t kChunkBytes = 1 << 20;

class Sha256 {
 public:
  Sha256() { sha256_init(&state_); }

  void add(std::string_view bytes) {
    sha256_update(&state_, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
  }
  std::string finish() {
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
    sha256_digest(&state_, digest.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
  }

 private:
  sha256_ctx state_{};
};

auto sourcesOf(auto& project) {
  return std::array{&project.thresholds.data,       &project.thresholds.validation, &project.occupations.hierarchy,
                    &project.occupations.workforce, &project.occupations.titles,    &project.queries.results,
                    &project.queries.related};
}

// Empty if the file cannot be read.
std::string hashIfReadable(const std::string& path, const Monitor& monitor) {
  try {
    return hashOfFile(path, monitor);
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
  for (const DataSource* source : sourcesOf(project)) {
    if (!source->path.empty() && std::ranges::count(paths, source->path) == 0) paths.push_back(source->path);
  }
  return paths;
}

void relink(Project& project, const std::string& from, const std::string& to) {
  for (DataSource* source : sourcesOf(project)) {
    if (source->path == from) source->path = to;
  }
}

SavedProject withPaths(const SavedProject& saved, const std::function<std::string(const std::string&)>& newPath) {
  SavedProject moved{saved.project};
  for (DataSource* source : sourcesOf(moved.project)) {
    if (source->path.empty()) continue;
    const std::string hash = savedHashOf(saved, source->path);
    source->path = newPath(source->path);
    if (!hash.empty()) moved.hashes[source->path] = hash;
  }
  return moved;
}

std::string hashOfFile(const std::string& path, const Monitor& monitor) {
  std::error_code ignored;
  std::ifstream file;
  // A pipe or a device might never end.
  if (std::filesystem::is_regular_file(pathOf(path), ignored)) file.open(pathOf(path), std::ios::binary);
  Sha256 hash;
  std::string chunk(kChunkBytes, '\0');
  while (file.is_open() && file.good()) {
    monitor.throwIfCancelled();
    file.read(chunk.data(), kChunkBytes);
    hash.add({chunk.data(), static_cast<std::size_t>(file.gcount())});
  }
  if (!file.eof()) throw DataError(path + " is not a file that can be read. Check its name and its permissions.");
  return hash.finish();
}

std::string hashOfSource(const DataSource& source, const Monitor& monitor) {
  if (!source.path.empty()) return hashOfFile(source.path, monitor);
  Sha256 hash;
  hash.add(builtinFile(source.sample));
  return hash.finish();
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
