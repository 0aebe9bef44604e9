#pragma once

#include "Support/Diagnostics.h"

namespace al2lp::diag {

inline constexpr DiagnosticKind irKeyword{"ir-keyword", Severity::Error, "`{}` is not one of {}"};
inline constexpr DiagnosticKind irInteger{"ir-integer", Severity::Error,
                                          "this integer does not fit in {} bits"};
inline constexpr DiagnosticKind irInvalid{"ir-invalid", Severity::Error, "{}"};

} // namespace al2lp::diag
