#pragma once

#include "Support/Diagnostics.h"

namespace al2lp::diag {

inline constexpr DiagnosticKind syntax{"syntax", Severity::Error, "{}"};
inline constexpr DiagnosticKind nestingTooDeep{"nesting-too-deep", Severity::Error,
                                               "this is over the nesting limit of {} levels"};

} // namespace al2lp::diag
