#include "fuzz/fuzzing.hpp"
#include "sky/run/input_script.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return sky::testing::read_or_refuse(data, size, [](std::string_view text) {
    const sky::InputScript script("script", text);
    sky::testing::require(script.at(0) == sky::TickInput{});
    sky::testing::require(!script.at(INT32_MAX)[0].holds(sky::Button::pointer));
  });
}
