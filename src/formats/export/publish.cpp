#include "formats/export/publish.hpp"

#include <minizip/zip.h>

#include <vector>

#include "core/error.hpp"
#include "formats/export/messages.hpp"
#include "run/files.hpp"
#include "run/system.hpp"

namespace banrye::formats {
namespace {

namespace fs = std::filesystem;

// True also for a link that leads nowhere.
bool is_taken(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(fs::symlink_status(path, unknown));
}

fs::path nearest_folder(fs::path path) {
  while (!is_taken(path) && path.has_relative_path()) path = path.parent_path();
  if (!run::is_folder(path)) throw UsageError("exists", messages::file_in_the_way(path.string()));
  return path;
}

bool needs_writing(const fs::path& file, std::string_view content, bool force) {
  nearest_folder(file.parent_path());
  if (!is_taken(file)) return true;
  if (!run::is_file(file)) throw UsageError("exists", messages::folder_in_the_way(file.string()));
  if (run::try_read_file(file, std::ssize(content)) == content) return false;
  if (!force) throw UsageError("exists", messages::would_overwrite(file.string()));
  return true;
}

// Renames, which are undone unless they all succeed.
class Moves {
 public:
  // What is replaced or removed goes to `bin`.
  explicit Moves(fs::path bin) : bin_(std::move(bin)) {}

  void remove(const fs::path& file) { move(file, bin_ / std::to_string(done_.size()), file); }

  void merge(const fs::path& staged, const fs::path& folder) {
    const std::vector<fs::path> entries(fs::directory_iterator(staged), fs::directory_iterator{});
    for (const fs::path& entry : entries) {
      const fs::path target = folder / entry.filename();
      if (run::is_folder(entry) && run::is_folder(target)) {
        merge(entry, target);
        continue;
      }
      if (is_taken(target)) remove(target);
      move(entry, target, target);
    }
  }

 private:
  void move(const fs::path& from, const fs::path& to, const fs::path& target) {
    std::error_code error;
    fs::rename(from, to, error);
    if (!error) return done_.push_back({from, to});
    std::error_code beyond_help;
    for (auto step = done_.rbegin(); step != done_.rend(); ++step)
      fs::rename(step->second, step->first, beyond_help);
    throw Failure("cannot-write", messages::cannot_move(target.string(), error.message()));
  }

  fs::path bin_;
  std::vector<std::pair<fs::path, fs::path>> done_;
};

bool add_to_zip(zipFile archive, const std::string& name, std::string_view content) {
  constexpr unsigned made_on_unix = 3 << 8;
  constexpr unsigned long readable_file = 0100644UL << 16;
  zip_fileinfo info{};
  info.tmz_date.tm_year = 2000;
  info.tmz_date.tm_mday = 1;
  info.external_fa = readable_file;
  return zipOpenNewFileInZip4(archive, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                              Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0,
                              made_on_unix, 0) == ZIP_OK &&
         zipWriteInFileInZip(archive, content.data(), static_cast<unsigned>(content.size())) == ZIP_OK &&
         zipCloseFileInZip(archive) == ZIP_OK;
}

}  // namespace

std::size_t publish(const fs::path& folder, const FileSet& files, bool force,
                    const std::vector<fs::path>& outdated) {
  const fs::path place = fs::weakly_canonical(fs::absolute(folder));
  std::vector<const FileSet::value_type*> changed;
  for (const auto& file : files) {
    if (needs_writing(place / file.first, file.second, force)) changed.push_back(&file);
  }
  if (changed.empty() && outdated.empty()) return 0;
  // Written in full on the same disk first. A folder that is new then appears in one step.
  const fs::path base = nearest_folder(place);
  const run::ScratchDir scratch(base);
  const fs::path staged = scratch.path() / "new";
  for (const auto* file : changed) {
    run::throw_if_interrupted();
    run::write_file(staged / (place / file->first).lexically_relative(base), file->second);
  }
  Moves moves(scratch.path());
  if (!changed.empty()) moves.merge(staged, base);
  for (const fs::path& file : outdated) moves.remove(file);
  return changed.size() + outdated.size();
}

std::string zipped(const FileSet& files) {
  const run::ScratchDir scratch;
  const fs::path path = scratch.path() / "package.zip";
  zipFile archive = zipOpen64(path.string().c_str(), APPEND_STATUS_CREATE);
  bool written = archive != nullptr;
  for (const auto& [name, content] : files)
    written = written && !run::interrupted() && add_to_zip(archive, name, content);
  written = archive != nullptr && zipClose(archive, nullptr) == ZIP_OK && written;
  run::throw_if_interrupted();
  if (!written) throw Failure("cannot-write", messages::cannot_zip(path.string()));
  return run::read_file(path, std::int64_t{1} << 32);
}

}  // namespace banrye::formats
