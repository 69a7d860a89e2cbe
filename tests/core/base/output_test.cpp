#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "core/base/error.h"
#include "core/base/hashes.h"
#include "tests/support/scratch.h"

namespace greenline {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Output : public testing::Test {
 protected:
  static void writeTo(const std::string& path, std::string_view bytes) { OutputGuard({}).claim(path).write(bytes); }
  auto fileCount() const { return std::distance(fs::directory_iterator(scratch.path("")), {}); }

  // Behaves as a disk would on which no file can grow past that size.
  static void withSizeLimit(rlim_t bytes, const std::function<void()>& action) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{bytes, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    action();
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
  }

  Scratch scratch;
  std::string old = scratch.write("old.csv", "old rows");
};

TEST_F(Output, RefusesAnInputByAnySpellingOrLink) {
  fs::create_symlink(old, scratch.path("soft.csv"));
  fs::create_hard_link(old, scratch.path("hard.csv"));
  fs::create_directory_symlink(scratch.path(""), scratch.path("here"));
  const int descriptor = open(old.c_str(), O_WRONLY | O_APPEND);
  OutputGuard guard({old, scratch.path("gone.csv")});
  for (const char* name : {"old.csv", "./old.csv", "soft.csv", "hard.csv", "here/old.csv", "here/gone.csv"}) {
    EXPECT_THROW(guard.claim(scratch.path(name)), UsageError) << name;
  }
  EXPECT_THROW(guard.claim("/dev/fd/" + std::to_string(descriptor)), UsageError);
  EXPECT_NO_THROW(guard.claim(scratch.path("new.csv")));
  close(descriptor);
}

TEST_F(Output, RefusesTwoOutputsOnOneFileButNotOnOneDevice) {
  fs::create_symlink("new.csv", scratch.path("dangling.csv"));
  OutputGuard guard({});
  guard.claim(scratch.path("new.csv"));
  EXPECT_THROW(guard.claim(scratch.path("./new.csv")), UsageError);
  EXPECT_THROW(guard.claim(scratch.path("dangling.csv")), UsageError);
  guard.claim("/dev/null");
  EXPECT_NO_THROW(guard.claim("/dev/null"));
}

TEST_F(Output, AppendsThroughAnOpenDescriptor) {
  const int descriptor = open(old.c_str(), O_WRONLY | O_APPEND);
  fs::create_symlink("/dev/fd/" + std::to_string(descriptor), scratch.path("stdout"));
  writeTo(scratch.path("stdout"), ", new rows");
  EXPECT_EQ(write(descriptor, ".", 1), 1);
  close(descriptor);
  EXPECT_EQ(scratch.read("old.csv"), "old rows, new rows.");
}

TEST_F(Output, WritesThroughAPipe) {
  const std::string pipe = scratch.path("pipe");
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
  writeTo(pipe, "rows");
  std::string got(4, ' ');
  EXPECT_EQ(read(reader, got.data(), got.size()), 4);
  close(reader);
  EXPECT_EQ(got, "rows");
  EXPECT_TRUE(fs::is_fifo(pipe));
}

TEST_F(Output, KeepsEveryKindOfLink) {
  fs::create_symlink("old.csv", scratch.path("soft.csv"));
  fs::create_symlink("new.csv", scratch.path("dangling.csv"));
  writeTo(scratch.path("soft.csv"), "first");
  writeTo(scratch.path("dangling.csv"), "second");
  EXPECT_EQ(scratch.read("old.csv"), "first");
  EXPECT_EQ(scratch.read("new.csv"), "second");

  fs::create_hard_link(old, scratch.path("hard.csv"));
  for (const char* text : {"much longer than before", "short"}) {
    writeTo(old, text);
    EXPECT_EQ(scratch.read("hard.csv"), text);
  }
  EXPECT_EQ(fileCount(), 5);
}

TEST_F(Output, KeepsTheModeAndTheOwner) {
  // Only root can give the file to somebody else.
  const uid_t owner = geteuid() == 0 ? 1234 : geteuid();
  const gid_t group = geteuid() == 0 ? 5678 : getegid();
  ASSERT_EQ(chown(old.c_str(), owner, group), 0);
  ASSERT_EQ(chmod(old.c_str(), 0640), 0);
  writeTo(old, "new rows");
  struct stat status {};
  ASSERT_EQ(stat(old.c_str(), &status), 0);
  EXPECT_EQ(std::tuple(status.st_uid, status.st_gid, status.st_mode & 0777U), std::tuple(owner, group, 0640U));

  ASSERT_EQ(chmod(old.c_str(), 0440), 0);
  EXPECT_THROW(writeTo(old, "other rows"), DataError);
}

TEST_F(Output, AFailedWriteNamesItsCauseAndLeavesTheOldFile) {
  EXPECT_THAT([] { writeTo("/dev/full", "rows"); }, ThrowsMessage<DataError>(HasSubstr("No space left")));
  std::string message;
  withSizeLimit(1000, [&] {
    try {
      writeTo(old, std::string(200'000, 'x'));
    } catch (const DataError& error) {
      message = error.what();
    }
  });
  EXPECT_THAT(message, HasSubstr("File too large"));
  EXPECT_EQ(scratch.read("old.csv"), "old rows");
  EXPECT_EQ(fileCount(), 1);
}

TEST_F(Output, AFileReplacedWhileItIsReadGetsNoHash) {
  EXPECT_EQ(hashWhileReading(old, [] {}, {}), hashOfBytes("old rows"));
  EXPECT_THROW(hashWhileReading(old, [&] { writeTo(old, "new rows"); }, {}), DataError);
}

}  // namespace

}  // namespace greenline
