#include "judge/warm/runtimes.hpp"

#include <algorithm>

#include "core/embedded.hpp"
#include "core/strings.hpp"
#include "judge/cache.hpp"
#include "run/platform.hpp"
#include "run/resident.hpp"
#include "run/system.hpp"

namespace banrye::judge {

namespace fs = std::filesystem;

namespace warm {
std::span<const EmbeddedFile> embedded_files();

std::string script(std::string_view name) { return std::string(embedded_content(embedded_files(), name)); }
}  // namespace warm

struct WarmRuntimes::Runtime {
  Words identity;
  run::ScratchDir folder;
  std::optional<run::Resident> process;
  bool is_spent = false;

  std::optional<run::Result> serve(const Words& fields, std::string_view input,
                                   const run::ProcessLimits& limits) {
    std::string request;
    for (const std::string& field : fields) request.append(field).push_back('\0');
    run::Resident::Job job = process->serve(std::to_string(request.size()) + "\n" + request, input, limits);
    run::Result& result = job.result;
    // A JVM keeps the memory that it once took, and should not come to the limit with it.
    is_spent = !process->is_ready() || job.reply.value_or("").ends_with("last") ||
               result.peak_memory_bytes > limits.memory_bytes / 4 * 3;
    if (job.reply && *job.reply != "declined") {
      result.exit_code = leading_number(*job.reply);
      return std::move(result);
    }
    const bool was_stopped = result.ending == run::Ending::cpu_limit ||
                             result.ending == run::Ending::wall_limit ||
                             result.ending == run::Ending::output_limit;
    return was_stopped ? std::optional(std::move(result)) : std::nullopt;
  }

  bool empty_folder() const {
    std::error_code trouble;
    for (fs::directory_iterator file(folder.path(), trouble), end; file != end; file.increment(trouble)) {
      if (!run::remove_tree(file->path())) return false;
    }
    return !trouble;
  }
};

namespace {

constexpr std::size_t most_idle_runtimes = 6;
// After this many runs that cost a runtime or had to be repeated, a program gets only fresh processes.
constexpr int most_wasted_runs = 3;
constexpr double runtime_start_seconds = 60;

// An archive of javac's classes, which takes a third off its start-up. Java makes one since version 13.
constexpr std::string_view javac_archive = "out/javac.jsa";

// Puts the server's classes and that archive into the folder's `out`. Returns whether it could.
bool build_jvm_server(const Program::Parts& parts, const std::filesystem::path& folder) {
  run::Command javac = command_to_build(
      folder, {parts.toolchain->tool.string(), "-d", std::string(products_folder)}, {.cpu_seconds = 60});
  for (const std::string_view flag : words_of(parts.language->build_flags))
    javac.arguments.emplace_back(flag);
  Cache::Fields identity{"jvm-server", parts.toolchain->identity};
  for (const EmbeddedFile& file : warm::embedded_files()) {
    if (!file.name.ends_with(".java")) continue;
    run::write_file(folder / file.name, file.content);
    javac.arguments.emplace_back(file.name);
    identity.emplace_back(file.content);
  }
  const Cache cache = Cache::standard();
  const std::string key = Cache::key_of(identity);
  if (const auto kept = cache.load(key)) {
    unpack_files(*kept, folder);
    return true;
  }
  run::make_folders(folder / products_folder);
  run::Command archiving = javac;
  archiving.arguments.push_back("-J-XX:ArchiveClassesAtExit=" + std::string(javac_archive));
  if (!run::execute(archiving).succeeded() && !run::execute(javac).succeeded()) return false;
  if (const auto files = packed_files(folder, products_folder)) cache.store(key, *files);
  return true;
}

void add_jvm_server(Words& command, const fs::path& server) {
  // Short runs gain nothing from the optimising compiler or from paging in a large young generation, and
  // what javac wrote needs no verifying.
  command.insert(command.end(), {"-XX:TieredStopAtLevel=1", "-Xmn24m", "-XX:+UnlockDiagnosticVMOptions",
                                 "-XX:-BytecodeVerificationRemote", "-XX:-DontCompileHugeMethods",
                                 "-Dbanrye.input=" + std::string(run::standard_input_path),
                                 "-Dbanrye.output=" + std::string(run::standard_output_path),
                                 "-Dbanrye.errors=" + std::string(run::standard_error_path), "-cp",
                                 (server / products_folder).string(), "banrye.Server"});
}

}  // namespace

WarmRuntimes::WarmRuntimes() = default;
WarmRuntimes::~WarmRuntimes() = default;

std::shared_ptr<WarmRuntimes> WarmRuntimes::shared() {
  static std::mutex mutex;
  static std::weak_ptr<WarmRuntimes> current;
  const std::lock_guard lock(mutex);
  std::shared_ptr<WarmRuntimes> runtimes = current.lock();
  if (!runtimes) current = runtimes = std::make_shared<WarmRuntimes>();
  return runtimes;
}

std::optional<fs::path> WarmRuntimes::jvm_server(const Program::Parts& parts) {
  const std::lock_guard lock(server_mutex_);
  if (!tried_jvm_server_) {
    run::ScratchDir folder;
    if (build_jvm_server(parts, folder.path())) jvm_server_ = std::move(folder);
    tried_jvm_server_ = true;
  }
  return jvm_server_ ? std::optional(jvm_server_->path()) : std::nullopt;
}

std::unique_ptr<WarmRuntimes::Runtime> WarmRuntimes::take(const Program::Parts& parts, const Words& arguments,
                                                          const run::ProcessLimits& limits) {
  Words identity = arguments;
  identity.insert(identity.end(), {std::to_string(limits.memory_bytes), std::to_string(limits.stack_bytes)});
  std::unique_lock lock(mutex_);
  if (do_not_start_.contains(identity)) return nullptr;
  const auto found = std::ranges::find(idle_, identity, &Runtime::identity);
  if (found != idle_.end()) {
    std::unique_ptr<Runtime> runtime = std::move(*found);
    idle_.erase(found);
    return runtime;
  }
  lock.unlock();

  auto runtime = std::make_unique<Runtime>();
  runtime->identity = identity;
  const run::ProcessLimits to_start{.cpu_seconds = runtime_start_seconds,
                                    .memory_bytes = limits.memory_bytes,
                                    .stack_bytes = limits.stack_bytes};
  runtime->process.emplace(command_to_run(parts, runtime->folder.path(), arguments, to_start));
  if (runtime->process->is_ready()) return runtime;
  lock.lock();
  do_not_start_.insert(std::move(identity));
  return nullptr;
}

void WarmRuntimes::give_back(std::unique_ptr<Runtime> runtime) {
  if (runtime->is_spent || !runtime->empty_folder()) return;
  const std::lock_guard lock(mutex_);
  idle_.push_front(std::move(runtime));
  if (idle_.size() > most_idle_runtimes) idle_.pop_back();
}

std::optional<run::Result> WarmRuntimes::run_program(const Program::Parts& parts,
                                                     const AppliedLimits& applied,
                                                     const run::ProcessLimits& limits, std::string_view input,
                                                     const RunOptions& options) {
  const fs::path& home = parts.folder.path();
  const bool is_java = parts.language->family == LanguageFamily::java;
  if (!is_java && !(parts.language->family == LanguageFamily::python && run::can_fork)) return std::nullopt;
  if (const std::lock_guard lock(mutex_); wasted_runs_[home] >= most_wasted_runs) return std::nullopt;

  Words command = runtime_command(parts, applied);
  if (!is_java) {
    command.insert(command.end(), {"-c", warm::script("fork_server.py")});
  } else if (const auto server = jvm_server(parts)) {
    add_jvm_server(command, *server);
  } else {
    return std::nullopt;
  }
  std::unique_ptr<Runtime> runtime = take(parts, command, limits);
  if (!runtime) return std::nullopt;

  for (const ScratchFile& file : options.files)
    run::write_file(runtime->folder.path() / file.name, file.content);
  Words fields{(is_java ? home / products_folder : home / parts.file_name).string(),
               options.proves_loops ? warm::script("prove_endless.py") : parts.main_class,
               std::to_string(options.arguments.size())};
  fields.insert(fields.end(), options.arguments.begin(), options.arguments.end());
  fields.insert(fields.end(), options.environment.begin(), options.environment.end());
  std::optional<run::Result> result = runtime->serve(fields, input, limits);
  if (!result || (runtime->is_spent && result->ending == run::Ending::exited)) {
    const std::lock_guard lock(mutex_);
    ++wasted_runs_[home];
  }
  give_back(std::move(runtime));
  return result;
}

std::optional<run::Result> WarmRuntimes::run_javac(const Program::Parts& parts, const run::Command& javac) {
  const auto server = jvm_server(parts);
  if (!server) return std::nullopt;
  Words command{parts.toolchain->java.string(), "-Dfile.encoding=UTF-8"};
  Words fields{"", "", ""};
  for (const std::string& word : std::span(javac.arguments).subspan(1)) {
    if (word.starts_with("-J")) {
      command.push_back(word.substr(2));
    } else {
      fields.push_back(word);
    }
  }
  fields[2] = std::to_string(fields.size() - 3);
  if (const fs::path archive = *server / javac_archive; run::is_file(archive))
    command.push_back("-XX:SharedArchiveFile=" + archive.string());
  add_jvm_server(command, *server);
  // Waiting for the javac that is warm costs less than warming up another.
  std::unique_lock turn(javac_mutex_, std::defer_lock);
  while (!turn.try_lock_for(std::chrono::milliseconds(10))) run::throw_if_interrupted();
  std::unique_ptr<Runtime> runtime = take(parts, command, javac.limits);
  if (!runtime) return std::nullopt;

  const fs::path& folder = runtime->folder.path();
  std::error_code trouble;
  fs::copy(javac.folder, folder, fs::copy_options::recursive, trouble);
  if (trouble) return std::nullopt;
  std::optional<run::Result> result = runtime->serve(fields, "", javac.limits);
  // javac ends with 1 for a fault of the source, and with more for trouble of its own.
  if (!result || result->exit_code > 1) return std::nullopt;
  fs::rename(folder / products_folder, javac.folder / products_folder, trouble);
  if (trouble) return std::nullopt;
  give_back(std::move(runtime));
  return result;
}

}  // namespace banrye::judge
