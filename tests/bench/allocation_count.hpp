#pragma once

#include <cstddef>

// Counts the calling thread's heap allocations, the libraries' included, by standing in for glibc's
// entry points. Include it in one file of a program.
namespace sky::testing {
inline thread_local int allocations = 0;
}

// NOLINTBEGIN(readability-identifier-naming, misc-definitions-in-headers,
// readability-inconsistent-declaration-parameter-name)
extern "C" {
void* __libc_malloc(std::size_t bytes);
void* __libc_calloc(std::size_t count, std::size_t bytes);
void* __libc_realloc(void* memory, std::size_t bytes);

void* malloc(std::size_t bytes) noexcept {
  ++sky::testing::allocations;
  return __libc_malloc(bytes);
}
void* calloc(std::size_t count, std::size_t bytes) noexcept {
  ++sky::testing::allocations;
  return __libc_calloc(count, bytes);
}
void* realloc(void* memory, std::size_t bytes) noexcept {
  ++sky::testing::allocations;
  return __libc_realloc(memory, bytes);
}
}
// NOLINTEND(readability-identifier-naming, misc-definitions-in-headers,
// readability-inconsistent-declaration-parameter-name)
