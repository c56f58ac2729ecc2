#include "fuzz/fuzzing.hpp"
#include "sky/files/gzip.hpp"
#include "sky/modes/verify.hpp"
#include "sky/run/replay_file.hpp"

// JSON is packed first, since a changed gzip file would fail at its checksum.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sky;
  return testing::read_or_refuse(data, size, [](std::string_view bytes) {
    const std::string file = bytes.starts_with('{') ? gzip(bytes) : std::string(bytes);
    const Replay replay = decode_replay(file, "replay");
    testing::require(verify_replay(replay, "replay")->result() == replay.result);
  });
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  return sky::testing::mutate_text(data, size, most, seed);
}
