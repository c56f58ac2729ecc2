#include <gmock/gmock.h>

#include "sky/run/rules_data.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace sky {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Pair;
using testing::refusal_of;
using testing::ScratchFolder;

TEST(RulesFolder, TakesTomlFilesAtAnyDepthButNothingHidden) {
  const ScratchFolder folder;
  for (const char* name : {"sub", ".git"}) {
    std::filesystem::create_directory(to_path(folder.file(name)));
  }
  for (const char* name : {"sub/B.TOML", "a.toml", "notes.txt", "._a.toml", ".git/c.toml"}) {
    replace_file(folder.file(name), "x = 1");
  }
  const RulesData rules = RulesData::from_folder(folder.path());
  EXPECT_THAT(rules.files, ElementsAre(Pair("a.toml", "x = 1"), Pair("sub/B.TOML", "x = 1")));
  EXPECT_EQ(rules.open("sub/b.toml").root()["x"].integer(0, 9), 1);
  EXPECT_EQ(refusal_of([&] { return rules.open("c.toml"); }), folder.file("c.toml: is missing"));
}

TEST(RulesFolder, RefusesOneFileTooMany) {
  const ScratchFolder folder;
  const auto load = [&] { return RulesData::from_folder(folder.path()); };
  for (std::size_t count = 0; count < RulesData::max_files; ++count) {
    replace_file(folder.file(std::to_string(count) + ".toml"), "");
  }
  EXPECT_EQ(refusal_of(load), "accepted");
  replace_file(folder.file("more.toml"), "");
  EXPECT_THAT(refusal_of(load), HasSubstr("more than 64 rules files"));
}

}  // namespace
}  // namespace sky
