#include "sky/files/error.hpp"

#include <fmt/args.h>

#include "sky/core/text.hpp"

namespace sky {
namespace {

std::string in_words(const std::vector<Cause>& causes, const Error::Wording& wording) {
  std::string text;
  for (const Cause& cause : causes) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const std::string& value : cause.values) values.push_back(value);
    if (!text.empty()) text += cause.joined_by;
    text += fmt::vformat(cause.kind.id.empty() ? cause.kind.english : wording(cause.kind), values);
  }
  return one_line(text);
}

}  // namespace

Error::Error(std::vector<Cause> causes)
    : std::runtime_error(in_words(causes, &CauseKind::english)), causes_(std::move(causes)) {}

Error Error::from(const std::exception& exception) {
  const auto* own = dynamic_cast<const Error*>(&exception);
  return own != nullptr ? *own : Error({exception.what()});
}

std::string Error::message(const Wording& wording) const { return in_words(causes_, wording); }

}  // namespace sky
