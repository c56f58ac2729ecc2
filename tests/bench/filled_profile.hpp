#pragma once

#include <map>

#include "sky/modes/mode.hpp"
#include "sky/profile/profile.hpp"
#include "sky/profile/run_table.hpp"
#include "sky/profile/storage/schema.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_rules.hpp"

namespace sky {

// A folder whose profile holds that many runs, of every mode, and a daily board for every tenth.
inline const std::string& folder_with(std::int64_t runs) {
  static std::map<std::int64_t, testing::ScratchFolder> folders;
  const auto [place, is_new] = folders.try_emplace(runs);
  const testing::ScratchFolder& folder = place->second;
  if (!is_new) return folder.path();

  Profile boards(folder.path(), testing::source_rules(), {.read_only = true});
  Database database = open_profile_to_write(folder.file("profile.sqlite3"), 0);
  Rng rng(1);
  database.transact([&] {
    for (RunId id = 1; id <= runs; ++id) {
      const Mode& mode = all_modes()[rng.next() % all_modes().size()];
      Board board = boards.board_for({std::string(mode.id)});
      if (mode.daily && rng.chance(10)) board.daily = date_of(static_cast<int>(id / 100));
      run_table::insert(database, {.id = id, .board = board, .score = rng.between(0, 99'999)},
                        std::string(2000, 'r'));
    }
  });
  return folder.path();
}

}  // namespace sky
