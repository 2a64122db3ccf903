// The compile cache: one checksummed file an entry, bounded in size. Entries are replaced whole and read
// whole, so judges need no locks, and evicting one cannot harm a judge that is using it. Trouble with the
// cache is never an error: the entry is then missing.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace banrye::judge {

class Cache {
 public:
  using Fields = std::vector<std::string>;

  // With an empty folder, nothing is kept.
  Cache(std::filesystem::path folder, std::int64_t capacity_bytes);
  // The user's, under run::cache_dir().
  static Cache standard();

  // A key that changes with any byte of any part.
  static std::string key_of(const Fields& parts);

  std::optional<Fields> load(const std::string& key) const;
  void store(const std::string& key, const Fields& fields) const;
  // Removes the files that have gone unused for longest, until the rest fit. Storing does it too.
  void evict() const;

 private:
  std::filesystem::path folder_;
  std::int64_t capacity_bytes_;
};

// The name, from `folder`, and the bytes of each file below its `subfolder`. Nothing if one is too large.
std::optional<Cache::Fields> packed_files(const std::filesystem::path& folder, std::string_view subfolder);
// Writes them below `folder`, all executable.
void unpack_files(std::span<const std::string> fields, const std::filesystem::path& folder);

}  // namespace banrye::judge
