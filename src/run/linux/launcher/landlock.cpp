#include "run/linux/launcher/landlock.hpp"

#include <linux/landlock.h>
#include <sys/prctl.h>

#include <cstdint>

namespace banrye::run::launcher {
namespace {

// These are newer than the kernel headers of some systems that we build on.
constexpr std::uint64_t move_between_folders = 1U << 13;  // version 2
constexpr std::uint64_t truncate_file = 1U << 14;         // version 3
constexpr std::uint64_t signal_outsiders = 1U << 1;       // version 6

// An older kernel accepts this longer structure as long as the fields that it does not know are zero.
struct RulesetAttributes {
  std::uint64_t handled_file_access = 0;
  std::uint64_t handled_network_access = 0;
  std::uint64_t scoped = 0;
};

std::uint64_t ways_to_write(int version) {
  std::uint64_t ways = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                       LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                       LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                       LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                       LANDLOCK_ACCESS_FS_MAKE_BLOCK | LANDLOCK_ACCESS_FS_MAKE_SYM;
  if (version >= 2) ways |= move_between_folders;
  if (version >= 3) ways |= truncate_file;
  return ways;
}

bool allow(const Descriptor& rules, const char* path, std::uint64_t access) {
  const Descriptor place(::open(path, O_PATH | O_CLOEXEC));
  if (!place) return false;
  const landlock_path_beneath_attr rule{.allowed_access = access, .parent_fd = place.get()};
  return ::syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

}  // namespace

Descriptor rules_for_writing(std::span<char* const> folders, int version) {
  const RulesetAttributes attributes{.handled_file_access = ways_to_write(version),
                                     .scoped = version >= 6 ? signal_outsiders : 0};
  Descriptor rules(
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
  if (!rules) return {};
  for (const char* folder : folders) {
    if (!allow(rules, folder, attributes.handled_file_access)) return {};
  }
  // /dev/stdout and /dev/stderr need no rule: they lead to pipes, which Landlock leaves alone.
  for (const char* device : {"/dev/null", "/dev/zero"}) allow(rules, device, LANDLOCK_ACCESS_FS_WRITE_FILE);
  return rules;
}

bool enforce(const Descriptor& rules) {
  return ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         ::syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0;
}

}  // namespace banrye::run::launcher
