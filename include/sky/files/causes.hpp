#pragma once

#include <system_error>

#include "sky/files/error.hpp"

// The kinds of error that a player may meet, and that the languages therefore translate. The rest
// are for authors of rules and scripts, and are plain English.
namespace sky::cause {

constexpr CauseKind unreadable{"unreadable", "cannot be read"};
constexpr CauseKind unwritable{"unwritable", "cannot be written"};
constexpr CauseKind no_window{"no_window", "cannot open a window"};
constexpr CauseKind missing{"missing", "No such file or directory"};
constexpr CauseKind forbidden{"forbidden", "Permission denied"};
constexpr CauseKind disk_full{"disk_full", "No space left on device; the disk is full"};
constexpr CauseKind folder{"folder", "Is a directory"};
constexpr CauseKind read_only{"read_only", "is read-only"};
constexpr CauseKind locked{"locked", "is locked by another program"};
constexpr CauseKind empty{"empty", "is empty"};
constexpr CauseKind cut_short{"cut_short", "is cut short"};
constexpr CauseKind damaged{"damaged", "is damaged"};
constexpr CauseKind too_large{"too_large", "larger than the limit of {} KiB"};
constexpr CauseKind unpacks_too_large{"unpacks_too_large",
                                      "unpacks to more than the limit of {} KiB"};
constexpr CauseKind not_utf8{"not_utf8", "not UTF-8 text; save it with the encoding UTF-8"};
constexpr CauseKind too_new{
    "too_new", "needs a newer Sky Arcade: its format version is {}, and this one reads up to {}"};
constexpr CauseKind not_a_replay{"not_a_replay",
                                 "is not a Sky Arcade replay, which is gzipped JSON"};
constexpr CauseKind bad_json{"bad_json", "is not valid JSON at byte {}"};
constexpr CauseKind bad_input{"bad_input", "its input for tick {} is missing or damaged"};
constexpr CauseKind desync{
    "desync", "desync at tick {}: playing its inputs does not give the state that it recorded"};
constexpr CauseKind false_score{"false_score",
                                "desync at tick {}: it claims a score of {}, but plays to {}"};
constexpr CauseKind too_much_work{"too_much_work",
                                  "is over the limit on work at tick {}: its rules keep too many "
                                  "bullets, enemies and shots in play"};
constexpr CauseKind not_whole{"not_whole", "must be a whole number from {} to {}"};
constexpr CauseKind not_boolean{"not_boolean", "must be true or false"};
constexpr CauseKind not_text{"not_text", "must be text in quotes"};
constexpr CauseKind quoted{"quoted", "without quotes"};
constexpr CauseKind not_a_setting{"not_a_setting", "is not a setting"};
constexpr CauseKind kept_as{"kept_as", "it is kept as {}"};
constexpr CauseKind not_a_database{"not_a_database", "file is not a database"};
constexpr CauseKind not_a_profile{"not_a_profile", "is not a Sky Arcade profile"};
constexpr CauseKind not_stored{"not_stored", "is not stored"};
constexpr CauseKind rescued{"rescued",
                            "scores kept: {}; replays: {}; waiting runs: {}; the damaged file: {}"};

[[nodiscard]] inline Cause from_system(std::error_condition reason) {
  if (reason == std::errc::no_such_file_or_directory) return missing;
  if (reason == std::errc::permission_denied) return forbidden;
  if (reason == std::errc::no_space_on_device) return disk_full;
  if (reason == std::errc::is_a_directory) return folder;
  if (reason == std::errc::read_only_file_system) return read_only;
  return reason.message();
}
[[nodiscard]] inline Cause from_system(std::error_code error) {
  return from_system(error.default_error_condition());
}

}  // namespace sky::cause
