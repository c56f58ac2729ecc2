#include "sky/app/trace.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <nlohmann/json.hpp>
#include <system_error>
#include <utility>

#include "sky/core/text.hpp"

namespace sky {
namespace {

// Through fmt, because a Windows terminal garbles UTF-8 that is written as plain bytes.
void write_line(std::FILE* stream, std::string_view text) {
  try {
    fmt::print(stream, "{}\n", text);
    std::fflush(stream);
  } catch (const std::system_error&) {
    return;  // nobody is listening, which is no reason to stop a game
  } catch (const std::runtime_error&) {
    // A Windows terminal takes only UTF-8 that way, and the text quotes a file that is not.
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fputc('\n', stream);
  }
}

std::string json_line(const nlohmann::ordered_json& line) {
  return line.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace

void print_line(std::string_view text) { write_line(stdout, text); }

std::string scene_line(std::string_view scene) { return json_line({{"scene", scene}}); }

std::string tick_line(const Run& run) {
  nlohmann::ordered_json line{{"tick", run.tick()}, {"score", run.score()}};
  run.describe(line);
  return json_line(line);
}

std::string result_line(const Run& run) {
  const RunResult result = run.result();
  return json_line({{"mode", run.setup().mode},
                    {"seed", run.setup().seed},
                    {"difficulty", name_of(run.setup().difficulty)},
                    {"ticks", result.ticks},
                    {"score", result.score},
                    {"outcome", name_of(result.outcome)},
                    {"digest", fmt::format("{:016x}", result.digest)},
                    {"marks", run.marks().names()}});
}

void TraceQueue::print(std::string line) { holding() ? hold(std::move(line)) : print_line(line); }

void TraceQueue::release() {
  for (const std::string& line : std::exchange(held_, {})) print_line(line);
}

void print_error_line(std::string_view message) {
  write_line(stderr, one_line(fmt::format("sky-arcade: {}", message)));
}

}  // namespace sky
