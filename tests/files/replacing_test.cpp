// This program's own fsync and rename stand in for the system's, to see their order and to refuse
// as Windows does while a virus scanner has a file open.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace {

std::string system_calls;
int renames_to_refuse = 0;

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) {
  system_calls += "sync ";
  return static_cast<int>(syscall(SYS_fsync, descriptor));
}

extern "C" int rename(const char* from, const char* to) noexcept {
  system_calls += "rename ";
  if (renames_to_refuse == 0) return renameat(AT_FDCWD, from, AT_FDCWD, to);
  --renames_to_refuse;
  errno = EACCES;
  return -1;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace sky {
namespace {

TEST(Replacing, SyncsBeforeTheRenameAndOutwaitsAScanner) {
  const testing::ScratchFolder folder;
  replace_file(folder.file("settings.toml"), "old");
  system_calls.clear();
  renames_to_refuse = 2;
  replace_file(folder.file("settings.toml"), "new");
  EXPECT_EQ(system_calls, "sync rename rename rename ");
  EXPECT_EQ(read_file(folder.file("settings.toml"), 10), "new");
}

TEST(Replacing, AFileThatIsNeverLetGoStaysAsItWasWithNoDraftBesideIt) {
  const testing::ScratchFolder folder;
  const std::string path = folder.file("settings.toml");
  replace_file(path, "old");
  renames_to_refuse = 1000;
  EXPECT_EQ(testing::refusal_of([&] { replace_file(path, "new"); }),
            path + ": cannot be written: Permission denied");
  renames_to_refuse = 0;
  EXPECT_EQ(read_file(path, 10), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(to_path(folder.path())), {}), 1);
}

TEST(Paths, KeepTheTwoSeparatorsOfANetworkShare) {
  EXPECT_EQ(to_utf8(to_path("//server/share") / "profile"), "//server/share/profile");
}

}  // namespace
}  // namespace sky
