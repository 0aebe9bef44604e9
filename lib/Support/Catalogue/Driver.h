#pragma once

#include "Support/Diagnostics.h"

namespace al2lp::diag {

inline constexpr DiagnosticKind unknownLanguage{"unknown-language", Severity::Error,
                                                "cannot tell the language of `{}`"};
inline constexpr DiagnosticKind mixedLanguages{"mixed-languages", Severity::Error,
                                               "`{}` and `{}` are in different languages"};
inline constexpr DiagnosticKind optionForOtherLanguage{"option-for-other-language", Severity::Error,
                                                       "`{}` applies only to {}"};
inline constexpr DiagnosticKind outputIsInput{"output-is-input", Severity::Error,
                                              "the output would overwrite the input `{}`"};
inline constexpr DiagnosticKind noTask{"no-task", Severity::Error,
                                       "the program has no ground task: {}"};

} // namespace al2lp::diag
