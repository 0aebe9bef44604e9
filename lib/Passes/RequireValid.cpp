#include "Passes/RequireValid.h"

#include "Support/Diagnostics.h"

#include <fmt/format.h>

namespace al2lp {

void requireValid(const std::optional<Violation> &violation, std::string_view when) {
  if (violation)
    throw InternalError(fmt::format("invalid IR {}: {}", when, violation->message));
}

} // namespace al2lp
