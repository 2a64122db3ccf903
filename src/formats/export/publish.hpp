// Putting a set of files in the user's folders, all of them or none.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace banrye::formats {

// Contents by relative path.
using FileSet = std::map<std::string, std::string>;

// Other files in the folder stay, except the `outdated` ones, and so does a file that has its content
// already. Returns how many were written or removed. Throws UsageError where one would replace other content
// without `force`.
std::size_t publish(const std::filesystem::path& folder, const FileSet& files, bool force,
                    const std::vector<std::filesystem::path>& outdated = {});

// The bytes of a zip archive. The same files always give the same bytes.
std::string zipped(const FileSet& files);

}  // namespace banrye::formats
