#pragma once

#include <cstdlib>
#include <ctime>
#include <optional>
#include <string>

namespace sky::testing {

// While it lives. `zone` is as POSIX writes it: "CST-8" is eight hours ahead of UTC.
class TimeZone {
 public:
  explicit TimeZone(const char* zone) {
    if (const char* usual = std::getenv("TZ")) before_ = usual;
    setenv("TZ", zone, 1);
    tzset();
  }
  TimeZone(const TimeZone&) = delete;
  TimeZone& operator=(const TimeZone&) = delete;
  ~TimeZone() {
    before_ ? setenv("TZ", before_->c_str(), 1) : unsetenv("TZ");
    tzset();
  }

 private:
  std::optional<std::string> before_;
};

}  // namespace sky::testing
