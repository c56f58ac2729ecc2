#include "fuzz/fuzzing.hpp"
#include "sky/files/toml_file.hpp"

// The parser beneath the rules and the settings. Alone, it runs a hundred times as many inputs.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return sky::testing::read_or_refuse(data, size, [](std::string_view text) {
    const sky::TomlFile file("toml", text);
    sky::testing::require(file.fingerprint() == sky::TomlFile("again", text).fingerprint());
    file.reject_unread_keys();
  });
}
