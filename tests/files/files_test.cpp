#include <gmock/gmock.h>

#include "sky/files/toml_file.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace sky {
namespace {

using ::testing::HasSubstr;
using testing::refusal_of;
using testing::ScratchFolder;
using ::testing::StartsWith;

TEST(Files, ReplacingLeavesOnlyTheNewContent) {
  const ScratchFolder folder;
  const std::string path = folder.file("存档.bin");
  const std::string content("a\r\n\0b", 5);
  replace_file(path, "something longer");
  replace_file(path, content);
  EXPECT_EQ(read_file(path, 5), content);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(to_path(folder.path())), {}), 1);
}

TEST(Files, ReplacingWritesThroughALink) {
  const ScratchFolder folder;
  replace_file(folder.file("real"), "old");
  std::filesystem::create_symlink("real", to_path(folder.file("link")));
  replace_file(folder.file("link"), "new");
  EXPECT_EQ(read_file(folder.file("real"), 10), "new");
}

TEST(Files, FailuresNameTheFileAndCause) {
  const ScratchFolder folder;
  const std::string absent = folder.file("no/such");
  EXPECT_EQ(refusal_of([&] { return read_file(absent, 10); }),
            absent + ": cannot be read: No such file or directory");
  EXPECT_EQ(refusal_of([&] { replace_file(absent, ""); }),
            absent + ": cannot be written: No such file or directory");
  EXPECT_THAT(refusal_of([&] { return read_file(folder.path(), 10); }), HasSubstr("directory"));
  replace_file(folder.file("big"), std::string(2049, 'x'));
  EXPECT_THAT(refusal_of([&] { return read_file(folder.file("big"), 2048); }),
              HasSubstr("limit of 2 KiB"));
  EXPECT_STREQ(FileError("a", 3, "two\nlines\x1b").what(), "a:3: two lines ");
}

std::string toml_refusal(std::string_view text, void (*read)(const TomlValue&)) {
  return refusal_of([&] {
    const TomlFile file("f.toml", text);
    read(file.root());
    file.reject_unread_keys();
  });
}

TEST(Toml, ReadsAFileAsNotepadSavesIt) {
  const TomlFile file("f", "\xef\xbb\xbf[Bird]\r\nSPEED = 1.5\r\nlives=3.0\r\nlook = 'Owl'\r\n");
  const TomlValue bird = file.root()["bird"];
  constexpr std::array<std::string_view, 2> looks{"sunny", "owl"};
  EXPECT_EQ(bird["speed"].number(0, 2), Fixed::ratio(3, 2));
  EXPECT_EQ(bird["lives"].integer(1, 9), 3);
  EXPECT_EQ(bird["look"].choice(looks), 1U);
  EXPECT_NO_THROW(file.reject_unread_keys());
}

TEST(Toml, EntriesKeepTheOrderOfTheFile) {
  const TomlFile file("f", "zebra = 1\nant = 2");
  EXPECT_EQ(file.root().entries(2).front().first, "zebra");
}

TEST(Toml, AWrongValueNamesItsLineAndWhatWasWanted) {
  const auto whole = [](const TomlValue& root) { static_cast<void>(root["n"].integer(1, 9)); };
  const auto number = [](const TomlValue& root) { static_cast<void>(root["n"].number(1, 9)); };
  for (const std::string bad : {"10", "0", "true", "nan", "inf", "[1]", "1979-05-27"}) {
    EXPECT_EQ(toml_refusal("\nn = " + bad, whole),
              "f.toml:2: 'n': must be a whole number from 1 to 9");
    EXPECT_EQ(toml_refusal("\nn = " + bad, number), "f.toml:2: 'n': must be a number from 1 to 9");
  }
  EXPECT_THAT(toml_refusal("n = '3'", whole), HasSubstr("1 to 9, without quotes"));
  EXPECT_THAT(toml_refusal("n = 1.5", whole), HasSubstr("whole number"));
  EXPECT_EQ(toml_refusal("", whole), "f.toml:1: missing key 'n'");
  EXPECT_EQ(toml_refusal("n = 1\n\nm = 2", whole), "f.toml:3: unknown key 'm'");
  EXPECT_THAT(toml_refusal("n = 1\nN = 2", whole), HasSubstr("given twice"));
  EXPECT_THAT(toml_refusal("n = 1\nm = = 2", whole), StartsWith("f.toml:2: "));
}

TEST(Toml, SlipsThatTheParserTakesForImpossibleAreRefused) {
  for (const char* text : {"[=]", "[[.]]", "a = 1。", "é = 1", "a = [1、2]", "a = 90°"}) {
    EXPECT_THAT(toml_refusal(text, [](const TomlValue&) {}), StartsWith("f.toml:1: Error")) << text;
  }
  EXPECT_EQ(TomlFile("f", "a = \"\"\"\\\n  é。\"\"\"").root()["a"].text(), "é。");
}

TEST(Toml, SizeAndNestingHaveLimits) {
  const auto nothing = [](const TomlValue&) {};
  std::string dotted = "a";
  for (int level = 0; level < 50'000; ++level) dotted += ".a";
  EXPECT_THAT(toml_refusal(dotted + " = 1", nothing), HasSubstr("100 dots"));
  EXPECT_THAT(toml_refusal("a = " + std::string(100'000, '['), nothing), HasSubstr("nested"));
  EXPECT_THAT(toml_refusal(std::string(300'000, '#'), nothing), HasSubstr("256 KiB"));
  EXPECT_THAT(toml_refusal(std::string_view("\xff\xfen\0", 4), nothing), HasSubstr("UTF-8"));
}

TEST(Toml, OnlyMeaningChangesTheFingerprint) {
  const auto print = [](std::string_view text) { return TomlFile("f", text).fingerprint(); };
  const std::uint64_t plain = print("a = 1\n[t]\nb = ['x', true]\n");
  EXPECT_EQ(print("# tuned\r\na=1.0\r\n\r\n[t]\r\nb = [\r\n  \"x\", # first\r\n  true,\r\n]"),
            plain);
  for (const char* retuned : {"a = 2\n[t]\nb = ['x', true]", "a = 1\n[t]\nb = ['y', true]",
                              "a = 1\n[t]\nb = ['x', false]", "a = 1\n[t]\nc = ['x', true]",
                              "a = 1\nb = ['x', true]\n[t]"}) {
    EXPECT_NE(print(retuned), plain) << retuned;
  }
}

}  // namespace
}  // namespace sky
