// What happens to a run when banrye itself is interrupted, killed or suspended, or cannot print.
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <array>

#include "run/files.hpp"
#include "run/linux/descriptor.hpp"
#include "support.hpp"
#include "support/paths.hpp"

namespace banrye::run {
namespace {

class Host : public ::testing::Test {
 protected:
  void start(const std::string& steps, const Descriptor& output = Descriptor(::open("/dev/null", O_WRONLY))) {
    std::vector<std::string> words = misbehave(steps).arguments;
    words.insert(words.begin(), {BANRYE_HOST, "scratch"});
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t word = 0; word < words.size(); ++word) arguments[word] = words[word].data();
    host_ = ::fork();
    ASSERT_GE(host_, 0);
    if (host_ > 0) return;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, SIG_DFL);
    ::dup2(output.get(), STDOUT_FILENO);
    if (::chdir(sandbox_.path().c_str()) == 0) ::execv(arguments[0], arguments.data());
    ::_exit(127);
  }

  // Waits for the program to write its daemon's number to the file "daemon".
  std::string daemon_number() const {
    const auto read = [&] { return try_read_file(sandbox_.path() / "daemon", 100).value_or(""); };
    EXPECT_TRUE(eventually([&] { return !read().empty(); }));
    return read();
  }

  void send(int signal) const {
    if (host_ > 0) ::kill(host_, signal);
  }

  int wait_status() const {
    int status = 0;
    ::waitpid(host_, &status, 0);
    return status;
  }

  std::filesystem::path scratch() const { return sandbox_.path() / "scratch"; }

  testing::Sandbox sandbox_;
  pid_t host_ = 0;
};

TEST_F(Host, AnInterruptionCleansUpAndThenDiesByTheSignal) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    remove_tree(sandbox_.path() / "daemon");
    start("redirect daemon daemon - spin 9000");
    const std::string daemon = daemon_number();
    send(signal);
    EXPECT_EQ(wait_status(), W_EXITCODE(0, signal));
    EXPECT_FALSE(is_alive(daemon));
    EXPECT_TRUE(is_empty(scratch()));
  }
}

TEST_F(Host, AfterSigkillTheTreeEndsAndTheNextRunSweeps) {
  start("redirect daemon daemon - spin 9000");
  const std::string daemon = daemon_number();
  send(SIGKILL);
  wait_status();
  EXPECT_TRUE(eventually([&] { return !is_alive(daemon); }));
  EXPECT_FALSE(is_empty(scratch()));
  start("");
  EXPECT_EQ(wait_status(), 0);
  EXPECT_TRUE(is_empty(scratch()));
}

TEST_F(Host, ASweepLeavesFoldersThatAreInUse) {
  const ScratchDir mine(scratch());
  start("");
  EXPECT_EQ(wait_status(), 0);
  EXPECT_TRUE(exists(mine.path()));
}

TEST_F(Host, ASuspensionCausesNoTimeout) {
  start("redirect daemon daemon - sleep 200 flood-errors 4096");
  daemon_number();
  send(SIGSTOP);
  sleep_for(std::chrono::milliseconds(1500));
  send(SIGCONT);
  EXPECT_EQ(wait_status(), 0);
}

TEST_F(Host, AClosedPipeEndsItQuietlyAfterCleaningUp) {
  std::array<int, 2> ends{};
  ASSERT_EQ(::pipe(ends.data()), 0);
  ::close(ends[0]);
  start("say text", Descriptor(ends[1]));
  EXPECT_EQ(wait_status(), W_EXITCODE(0, SIGPIPE));
  EXPECT_TRUE(is_empty(scratch()));
}

TEST_F(Host, AFullDiskIsAFailure) {
  start("say text", Descriptor(::open("/dev/full", O_WRONLY)));
  EXPECT_EQ(wait_status(), W_EXITCODE(3, 0));
}

}  // namespace
}  // namespace banrye::run
