#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "sky/core/rng.hpp"
#include "sky/files/file_error.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace sky::testing {

inline void require(bool holds) {
  if (!holds) std::abort();
}

// The only way for a reader to fail is a FileError.
template <class Reader>
int read_or_refuse(const std::uint8_t* data, std::size_t size, const Reader& reader) {
  try {
    reader(std::string_view(reinterpret_cast<const char*>(data), size));
  } catch (const FileError& refusal) {
    require(!std::string_view(refusal.what()).contains('\n'));
  }
  return 0;
}

// Changed bytes seldom get past a parser, so half the time this puts an extreme number in the
// place of one that is there.
inline std::size_t mutate_text(std::uint8_t* data, std::size_t size, std::size_t most,
                               unsigned seed) {
  constexpr auto extremes = std::to_array<std::string_view>(
      {"0",    "1",    "2",    "-1",   "0.0001", "0.01",   "0.5",     "8",
       "16",   "60",   "64",   "100",  "180",    "360",    "400",     "600",
       "1000", "2000", "3600", "5000", "10000",  "100000", "1000000", "2147483647"});
  Rng rng(seed);
  std::string text(data, data + size);
  const std::size_t start = text.find_first_of("0123456789", rng.next() % (size + 1));
  if (start == std::string::npos || rng.chance(50)) return LLVMFuzzerMutate(data, size, most);
  const std::size_t length = text.find_first_not_of("0123456789.", start) - start;
  text.replace(start, length, extremes[rng.next() % extremes.size()]);
  text.resize(std::min(text.size(), most));
  std::ranges::copy(text, data);
  return text.size();
}

}  // namespace sky::testing
