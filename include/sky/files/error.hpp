#pragma once

#include <fmt/format.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sky {

struct Cause;

struct CauseKind {
  std::string_view id;
  std::string_view english;  // with {} for each value

  template <class... Values>
  [[nodiscard]] Cause operator()(const Values&... values) const;
};

// One clause of an error: a kind with its values, or else text that needs or has no translation.
struct Cause {
  Cause(const CauseKind& of) : kind(of) {}
  Cause(std::string text) : values{std::move(text)} {}
  Cause(const char* text) : values{text} {}

  CauseKind kind{"", "{}"};
  std::vector<std::string> values;
  std::string_view joined_by = ": ";  // to the clause before
};

template <class... Values>
Cause CauseKind::operator()(const Values&... values) const {
  Cause cause(*this);
  cause.values = {fmt::to_string(values)...};
  return cause;
}

class Error : public std::runtime_error {
 public:
  // A kind's words, with {} for each value.
  using Wording = std::function<std::string_view(const CauseKind&)>;

  explicit Error(std::vector<Cause> causes);
  // Any other exception becomes its text.
  [[nodiscard]] static Error from(const std::exception& exception);

  [[nodiscard]] const std::vector<Cause>& causes() const { return causes_; }
  // One line, whatever it quotes. `what` is the same in English.
  [[nodiscard]] std::string message(const Wording& wording) const;

 private:
  std::vector<Cause> causes_;
};

}  // namespace sky
