#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "sky/run/replay.hpp"

// The .skyreplay format of docs/formats.md. All of these throw FileError, naming `name` or `path`.
namespace sky {

constexpr std::string_view replay_extension = ".skyreplay";
constexpr int replay_format_version = 1;
constexpr std::size_t max_replay_bytes = 8UZ << 20U;
constexpr std::size_t max_unpacked_replay_bytes = 32UZ << 20U;
constexpr std::size_t max_replay_rules_bytes = 1UZ << 20U;
constexpr std::size_t max_name_bytes = 80;

[[nodiscard]] std::string encode_replay(const Replay& replay, std::string_view name);
// Checks the form alone: believe its result only after verify_replay (sky/modes/verify.hpp).
[[nodiscard]] Replay decode_replay(std::string_view bytes, std::string_view name);

void save_replay(std::string_view path, const Replay& replay);
[[nodiscard]] Replay load_replay(std::string_view path);

}  // namespace sky
