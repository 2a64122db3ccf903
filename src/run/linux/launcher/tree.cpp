#include "run/linux/launcher/tree.hpp"

#include <linux/kcmp.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string>

#include "run/linux/descriptor.hpp"

namespace banrye::run::launcher {
namespace {

std::string folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

std::string contents_of(const std::string& path) {
  std::string text;
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> buffer;
  for (ssize_t count = 0; file && (count = ::read(file.get(), buffer.data(), buffer.size())) > 0;) {
    text.append(buffer.data(), count);
  }
  return text;
}

std::vector<std::int64_t> leading_numbers(const char* text) {
  std::vector<std::int64_t> numbers;
  for (char* end = nullptr;; text = end) {
    const std::int64_t number = std::strtoll(text, &end, 10);
    if (end == text) return numbers;
    numbers.push_back(number);
  }
}

std::vector<std::string> thread_folders(pid_t process) {
  const std::string tasks = folder_of(process) + "/task/";
  std::vector<std::string> folders = names_in(tasks.c_str());
  for (std::string& folder : folders) folder.insert(0, tasks);
  return folders;
}

struct Status {
  bool working = false;
  pid_t parent = 0;
  std::int64_t own_ticks = 0;
  std::int64_t reaped_ticks = 0;
  std::int64_t resident_bytes = 0;
};

// The line is "pid (name) state 4 5 ...", with fields numbered as in proc(5). The name may hold anything.
std::optional<Status> status_in(const std::string& folder) {
  const std::string line = contents_of(folder + "/stat");
  const std::size_t name_end = line.rfind(')');
  if (name_end == std::string::npos || name_end + 3 > line.size()) return std::nullopt;
  const char state = line[name_end + 2];
  const std::vector<std::int64_t> numbers = leading_numbers(&line[name_end + 3]);
  constexpr std::size_t first_field = 4;
  constexpr std::size_t last_field = 24;
  if (numbers.size() <= last_field - first_field) return std::nullopt;
  const auto field = [&](std::size_t number) { return numbers[number - first_field]; };
  return Status{.working = state == 'R' || state == 'D',
                .parent = static_cast<pid_t>(field(4)),
                .own_ticks = field(14) + field(15),
                .reaped_ticks = field(16) + field(17),
                .resident_bytes = field(last_field) * ::sysconf(_SC_PAGESIZE)};
}

bool has_working_thread(pid_t process) {
  return std::ranges::any_of(thread_folders(process), [](const std::string& thread) {
    const std::optional<Status> status = status_in(thread);
    return status && status->working;
  });
}

std::int64_t unshared_bytes(pid_t process) {
  const std::string summary = contents_of(folder_of(process) + "/smaps_rollup");
  constexpr std::string_view label = "Private_Dirty:";
  const std::size_t place = summary.find(label);
  return place == std::string::npos ? 0 : std::strtoll(&summary[place + label.size()], nullptr, 10) * 1024;
}

struct Member {
  pid_t process;
  Status status;
  // Between vfork and exec, a child's memory is its parent's.
  bool borrows_memory = false;
};

std::optional<Member> look_at(pid_t child, const Member& parent) {
  const long comparison = ::syscall(SYS_kcmp, parent.process, child, KCMP_VM, 0, 0);
  const std::optional<Status> status = status_in(folder_of(child));
  if (!status) return std::nullopt;
  // Containers often forbid kcmp; then an equal size has to do.
  const bool same_size = status->resident_bytes == parent.status.resident_bytes;
  return Member{child, *status, comparison < 0 ? same_size : comparison == 0};
}

// Parents are read before their children, so a child that is reaped meanwhile is never counted twice.
std::vector<Member> tree_from(pid_t root) {
  std::vector<Member> members{{root, status_in(folder_of(root)).value_or(Status{})}};
  for (std::size_t next = 0; next < members.size(); ++next) {
    for (const pid_t child : children_of(members[next].process)) {
      if (const std::optional<Member> member = look_at(child, members[next])) members.push_back(*member);
    }
  }
  return members;
}

// All of the largest process, and of each other one the pages that are its alone.
std::int64_t resident_bytes_of(std::vector<Member> members) {
  std::erase_if(members, [](const Member& member) { return member.borrows_memory; });
  const auto largest = std::ranges::max_element(
      members, {}, [](const Member& member) { return member.status.resident_bytes; });
  std::int64_t total = 0;
  for (const Member& member : members) {
    total += &member == &*largest ? member.status.resident_bytes : unshared_bytes(member.process);
  }
  return total;
}

}  // namespace

std::vector<pid_t> children_by_search(pid_t parent) {
  std::vector<pid_t> children;
  for (const std::string& name : names_in("/proc")) {
    const auto process = static_cast<pid_t>(std::strtol(name.c_str(), nullptr, 10));
    const std::optional<Status> status = process > 0 ? status_in(folder_of(process)) : std::nullopt;
    if (status && status->parent == parent) children.push_back(process);
  }
  return children;
}

std::vector<pid_t> children_of(pid_t parent) {
  static const bool kernel_lists_children = ::access("/proc/thread-self/children", R_OK) == 0;
  if (!kernel_lists_children) return children_by_search(parent);
  std::vector<pid_t> children;
  for (const std::string& thread : thread_folders(parent)) {
    for (const std::int64_t child : leading_numbers(contents_of(thread + "/children").c_str())) {
      children.push_back(static_cast<pid_t>(child));
    }
  }
  // A child moves to another thread's list when the thread that started it ends.
  std::ranges::sort(children);
  children.erase(std::unique(children.begin(), children.end()), children.end());
  return children;
}

TreeUsage usage_below(pid_t root) {
  std::vector<Member> members = tree_from(root);
  std::int64_t ticks = members.front().status.reaped_ticks;
  members.erase(members.begin());
  bool working = false;
  for (const Member& member : members) {
    ticks += member.status.own_ticks + member.status.reaped_ticks;
    working = working || member.status.working || has_working_thread(member.process);
  }
  return {.cpu_seconds = static_cast<double>(ticks) / static_cast<double>(::sysconf(_SC_CLK_TCK)),
          .resident_bytes = resident_bytes_of(members),
          .working = working,
          .processes = static_cast<int>(members.size())};
}

}  // namespace banrye::run::launcher
