#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "sky/core/daily.hpp"
#include "sky/modes/mode.hpp"
#include "sky/profile/records.hpp"
#include "sky/run/run.hpp"

namespace sky {

// What the game-over screen says of a run.
struct Standing {
  RunId id = 0;
  bool ranked = true;
  std::optional<int> rank;           // 1 to 10, if it entered its board
  std::optional<int> previous_best;  // of its board
  bool new_best = false;
  std::vector<const Achievement*> earned;
};

struct DailyStanding {
  std::optional<int> best;  // today, alone, on normal
  int streak_days = 0;      // ending today or yesterday
};

struct ProfileOptions {
  bool read_only = false;  // do not make the file if it is missing
  std::function<std::int64_t()> now_ms = unix_time_ms;
};

// Scores, replays and progress, in profile.sqlite3. Nothing here throws or waits for a write: a
// change shows at once, a worker thread writes it, and trouble comes back from next_problem. The
// loaders that it hands out throw, and must not outlive it. Queries run SQL, so ask when a screen
// opens rather than in every frame.
class Profile {
 public:
  // `shipped` must outlive the profile. Only runs played by those rules are ranked.
  Profile(std::string_view folder, const RulesData& shipped, ProfileOptions options = {});
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;
  ~Profile();  // finishes writing

  // These four are cheap enough for every frame.
  [[nodiscard]] std::optional<ProfileProblem> next_problem();
  [[nodiscard]] bool written();
  // Rises when the file turns out to hold more than queries have shown.
  [[nodiscard]] int revision();
  [[nodiscard]] int today();
  void wait_until_written();

  // Stores the run with its replay and stats, and clears it if it was suspended.
  Standing finish(Run& run, std::string_view player_name);
  void rename(RunId id, std::string_view player_name);
  void pin(RunId id, bool pinned);
  // It verifies the replay.
  [[nodiscard]] RunLoader replay_loader(RunId id);

  // The board for such a run under the shipped rules.
  [[nodiscard]] Board board_for(const RunSetup& setup, const RunMarks& marks = {});
  // The same, but a run under old rules stays on their board.
  [[nodiscard]] Board board_of(const Replay& run);
  [[nodiscard]] RunMarks marks_of(const RunRecord& run);
  [[nodiscard]] std::optional<int> best(const Board& board);
  [[nodiscard]] std::vector<RunRecord> top_ten(const Board& board);
  // Each of these is newest first.
  [[nodiscard]] std::vector<Board> boards_with_scores(std::string_view mode);
  [[nodiscard]] std::vector<RunRecord> recent_runs();
  [[nodiscard]] std::vector<RunRecord> pinned_runs();
  [[nodiscard]] std::vector<RunRecord> latest_ranked_runs(std::string_view mode, std::size_t most);

  [[nodiscard]] DailyStanding daily(std::string_view game, int speed_percent = 100);
  // The highest RunSetup::checkpoint that the player has reached, in practice too.
  [[nodiscard]] int checkpoint_reached(std::string_view mode);
  // The best ranked score of one player in any of its modes.
  [[nodiscard]] int best_of_game(std::string_view game);
  // Over ranked runs. `scope` is a game, a mode, or empty for all. Beside the worlds' stats there
  // are "runs", "ticks" and "score".
  [[nodiscard]] Total total(std::string_view scope, std::string_view stat);
  // From 0 to its goal, at which it is earned.
  [[nodiscard]] int progress(const Achievement& achievement);

  // Call every few seconds of play, on pause and on leaving: it stores only what is new.
  void suspend(const Run& run, const Replay* ghost = nullptr);
  // The latest first.
  [[nodiscard]] std::vector<SuspendedRun> suspended();
  // While more than `suspended_runs_kept` wait: the shortest, other than the latest.
  [[nodiscard]] std::optional<SuspendedRun> suspended_to_end();
  [[nodiscard]] RunStart start_of(const SuspendedRun& run);
  // A run that turns out to be damaged is no longer offered.
  [[nodiscard]] RunLoader waiting_loader(const SuspendedRun& run);
  // From here on, suspending or finishing `loaded` takes the place of `waiting`.
  void resume(const SuspendedRun& waiting, const Run& loaded);
  // Until it is resumed, or the game is started again.
  void stop_offering(const SuspendedRun& waiting);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sky
