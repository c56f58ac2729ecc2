#pragma once

#include <map>
#include <optional>
#include <vector>

#include "sky/profile/storage/storage.hpp"

namespace sky {

// Finished runs as the player sees them: those in the file, overlaid with all that this copy of
// the game has added or changed, whether or not it has been, or can be, written.
class RunList {
 public:
  explicit RunList(Storage& storage) : storage_(storage) {}

  void remember(const RunRecord& run) { changed_[run.id] = run; }

  [[nodiscard]] std::optional<RunRecord> find(RunId id);
  [[nodiscard]] std::vector<RunRecord> top_ten(const Board& board);
  // Each of these is newest first.
  [[nodiscard]] std::vector<RunRecord> recent();
  [[nodiscard]] std::vector<RunRecord> pinned();
  [[nodiscard]] std::vector<RunRecord> latest_ranked(std::string_view mode, std::size_t most);
  [[nodiscard]] std::vector<Board> boards(std::string_view mode);

 private:
  using Stored = std::function<std::vector<RunRecord>(Database&)>;
  using Wanted = std::function<bool(const RunRecord&)>;
  // Oldest first.
  [[nodiscard]] std::vector<RunRecord> overlay(const Stored& stored, const Wanted& wanted);

  Storage& storage_;
  std::map<RunId, RunRecord> changed_;
};

}  // namespace sky
