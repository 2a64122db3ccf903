// Files and folders: reading, writing and watching them, and the places where banrye keeps its own. A file
// that cannot be read is a UsageError, and one that cannot be written is a Failure; both name the path.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace banrye::run {

// The whole file. The error's code is "cannot-read", or "file-too-large" for more than `max_bytes`.
std::string read_file(const std::filesystem::path& file, std::int64_t max_bytes);

// The same, but nothing where read_file would throw: for caches and other files that may well be missing.
std::optional<std::string> try_read_file(const std::filesystem::path& file, std::int64_t max_bytes);

// These follow links, and are false for whatever cannot be looked at.
bool is_file(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

// A file or standard input, read piece by piece.
class ByteInput {
 public:
  // Standard input.
  ByteInput();
  explicit ByteInput(const std::filesystem::path& file);

  // Waits for at least one byte and returns how many were stored; 0 means the end.
  std::size_t read(char* buffer, std::size_t size);
  // All that is left, with the errors of read_file.
  std::string read_rest(std::int64_t max_bytes);
  bool is_terminal() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

// Makes the folder and its missing parents. The error's code is "cannot-write", here and below.
void make_folders(const std::filesystem::path& folder);

// `durable` waits for the disk, so that the file survives a power cut; that takes milliseconds.
enum class Durability { ordinary, durable };

// Readers see the old file or the new one, never a part, and a failure leaves the old one. Missing folders
// are made. A link is followed, and a device or a pipe, such as /dev/stdout, is simply written to.
void write_file(const std::filesystem::path& file, std::string_view bytes,
                Durability durability = Durability::ordinary);

// Lets the file's owner run it.
void make_executable(const std::filesystem::path& file);

// Removes a file or a folder with all that is in it, whatever the permissions inside. Returns whether it is
// gone.
bool remove_tree(const std::filesystem::path& path) noexcept;

// $XDG_CACHE_HOME/banrye or ~/.cache/banrye, and $XDG_STATE_HOME/banrye or ~/.local/state/banrye.
// They may not exist yet. Throws Failure ("no-home") if there is no home folder to put them in.
std::filesystem::path cache_dir();
std::filesystem::path state_dir();

// A new, empty, private folder that is removed with the last copy of this object.
// Those that a killed banrye left in the same parent are removed too, when a later one makes its first there.
class ScratchDir {
 public:
  // In the system's folder for temporary files.
  ScratchDir();
  // In `parent`, which is made if need be: for files that are then renamed to a place on the same disk.
  explicit ScratchDir(const std::filesystem::path& parent);

  // An absolute path.
  const std::filesystem::path& path() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

// Notices each time a file is saved, from the moment of construction, however the editor saves it.
class FileWatcher {
 public:
  explicit FileWatcher(std::filesystem::path file);

  // Returns once the file differs from when this last returned, and has come to rest. May throw Interrupted.
  void wait_for_change();

 private:
  std::filesystem::path file_;
  std::optional<std::string> seen_;
};

}  // namespace banrye::run
