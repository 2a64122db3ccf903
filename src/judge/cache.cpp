#include "judge/cache.hpp"

#include <xxhash.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "core/text.hpp"
#include "run/files.hpp"

namespace banrye::judge {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t digest_size = 32;
constexpr int largest_share = 4;  // no entry takes more than a quarter of the cache

std::string digest(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return in_hex(hash.high64, 16) + in_hex(hash.low64, 16);
}

std::string packed(const Cache::Fields& fields) {
  std::string bytes;
  for (const auto& field : fields) bytes.append(std::to_string(field.size())).append("\n").append(field);
  return bytes;
}

std::optional<Cache::Fields> unpacked(std::string_view bytes) {
  Cache::Fields fields;
  while (!bytes.empty()) {
    const std::size_t size = leading_number(take_line(bytes));
    if (size > bytes.size()) return std::nullopt;
    fields.emplace_back(bytes.substr(0, size));
    bytes.remove_prefix(size);
  }
  return fields;
}

// It covers the key too, so an entry under another's name counts as damaged.
std::string checksum(const std::string& key, std::string_view body) { return digest(key + digest(body)); }

}  // namespace

Cache::Cache(fs::path folder, std::int64_t capacity_bytes)
    : folder_(std::move(folder)), capacity_bytes_(capacity_bytes) {}

Cache Cache::standard() {
  constexpr std::int64_t capacity = 256 << 20;
  try {
    return {run::cache_dir() / "builds", capacity};
  } catch (const Failure&) {
    return {{}, capacity};
  }
}

std::string Cache::key_of(const Fields& parts) { return digest(packed(parts)); }

std::optional<Cache::Fields> Cache::load(const std::string& key) const {
  if (folder_.empty()) return std::nullopt;
  const auto bytes = run::try_read_file(folder_ / key, capacity_bytes_);
  if (!bytes || bytes->size() < digest_size) return std::nullopt;
  const std::string_view body = std::string_view(*bytes).substr(digest_size);
  if (!bytes->starts_with(checksum(key, body))) return std::nullopt;
  std::error_code ignored;
  fs::last_write_time(folder_ / key, fs::file_time_type::clock::now(), ignored);
  return unpacked(body);
}

void Cache::store(const std::string& key, const Fields& fields) const {
  const std::string body = packed(fields);
  if (folder_.empty() || std::ssize(body) > capacity_bytes_ / largest_share) return;
  try {
    run::write_file(folder_ / key, checksum(key, body) + body);
  } catch (const Failure&) {
    return;
  }
  evict();
}

void Cache::evict() const {
  struct Entry {
    fs::file_time_type used;
    std::int64_t bytes;
    fs::path path;
  };
  constexpr std::int64_t block = 4096;  // what even a tiny file takes on disk
  std::vector<Entry> entries;
  std::error_code trouble;
  for (fs::directory_iterator file(folder_, trouble), end; !trouble && file != end; file.increment(trouble)) {
    std::error_code gone;
    const auto size = static_cast<std::int64_t>(file->file_size(gone));
    if (!gone) entries.push_back({file->last_write_time(gone), std::max(size, block), file->path()});
  }
  std::ranges::sort(entries, std::greater(), &Entry::used);
  std::int64_t kept = 0;
  for (const Entry& entry : entries) {
    kept += entry.bytes;
    if (kept > capacity_bytes_) fs::remove(entry.path, trouble);
  }
}

std::optional<Cache::Fields> packed_files(const fs::path& folder, std::string_view subfolder) {
  constexpr std::int64_t largest = 64 << 20;
  Cache::Fields fields;
  for (const auto& file : fs::recursive_directory_iterator(folder / subfolder)) {
    if (!file.is_regular_file()) continue;
    auto bytes = run::try_read_file(file.path(), largest);
    if (!bytes) return std::nullopt;
    fields.push_back(file.path().lexically_relative(folder).string());
    fields.push_back(std::move(*bytes));
  }
  return fields;
}

void unpack_files(std::span<const std::string> fields, const fs::path& folder) {
  for (std::size_t at = 0; at + 1 < fields.size(); at += 2) {
    run::write_file(folder / fields[at], fields[at + 1]);
    run::make_executable(folder / fields[at]);
  }
}

}  // namespace banrye::judge
