#pragma once

#include "Support/Diagnostics.h"

namespace al2lp::diag {

inline constexpr DiagnosticKind taskUndeclared{"task-undeclared", Severity::Error,
                                               "`{}` is not {} above this line"};
inline constexpr DiagnosticKind taskRepeated{"task-repeated", Severity::Error,
                                             "`{}` is given twice"};
inline constexpr DiagnosticKind taskInvalid{"task-invalid", Severity::Error, "{}"};

} // namespace al2lp::diag
