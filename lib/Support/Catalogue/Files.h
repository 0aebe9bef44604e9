#pragma once

#include "Support/Diagnostics.h"

namespace al2lp::diag {

inline constexpr DiagnosticKind cannotRead{"cannot-read", Severity::Error, "cannot read `{}`: {}"};
inline constexpr DiagnosticKind cannotWrite{"cannot-write", Severity::Error,
                                            "cannot write `{}`: {}"};
inline constexpr DiagnosticKind fileTooLarge{"file-too-large", Severity::Error,
                                             "`{}` is over the file size limit of {} MiB"};

} // namespace al2lp::diag
