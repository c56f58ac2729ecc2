#include "sky/profile/storage/profile_file.hpp"

#include <algorithm>

#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"

namespace sky {

ProfileFile::ProfileFile(std::string_view folder, RunId copy_id)
    : path(to_utf8(to_path(folder) / "profile.sqlite3")), copies(folder, copy_id) {
  if (!folder.empty()) return;
  off_limits = true;
  report(ProfileProblem::Kind::cannot_save,
         Error({"there is no data folder; name one with --data-dir"}));
}

void ProfileFile::report(ProfileProblem::Kind kind, const std::exception& failure) {
  const std::lock_guard lock(problems_mutex_);
  if (std::ranges::contains(problems_, kind, &ProfileProblem::kind)) return;
  problems_.push_back({kind, FileError(path, 0, Error::from(failure).causes())});
}

std::optional<ProfileProblem> ProfileFile::next_problem() {
  const std::lock_guard lock(problems_mutex_);
  if (problems_.empty()) return std::nullopt;
  ProfileProblem problem = std::move(problems_.front());
  problems_.pop_front();
  return problem;
}

bool ProfileFile::rule_out(const DatabaseError& error) {
  const bool newer = error.kind() == DatabaseError::Kind::newer;
  if (!newer && error.kind() != DatabaseError::Kind::foreign) return false;
  if (!off_limits.exchange(true)) {
    report(newer ? ProfileProblem::Kind::newer : ProfileProblem::Kind::damaged, error);
  }
  return true;
}

}  // namespace sky
