#include "sky/profile/storage/profile_file.hpp"

#include <algorithm>

#include "sky/files/files.hpp"

namespace sky {

ProfileFile::ProfileFile(std::string_view folder, RunId copy_id)
    : path(to_utf8(to_path(folder) / "profile.sqlite3")), copies(folder, copy_id) {
  if (!folder.empty()) return;
  off_limits = true;
  report(ProfileProblem::Kind::cannot_save, "there is no data folder; name one with --data-dir");
}

void ProfileFile::report(ProfileProblem::Kind kind, std::string_view cause) {
  const std::lock_guard lock(problems_mutex_);
  if (std::ranges::count(problems_, kind, &ProfileProblem::kind) > 0) return;
  problems_.push_back({kind, path, std::string(cause)});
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
    report(newer ? ProfileProblem::Kind::newer : ProfileProblem::Kind::damaged, error.what());
  }
  return true;
}

}  // namespace sky
