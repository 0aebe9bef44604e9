#pragma once

#include "Support/Diagnostics.h"

namespace al2lp::diag {

inline constexpr DiagnosticKind syntax{"syntax", Severity::Error, "{}"};
inline constexpr DiagnosticKind nestingTooDeep{"nesting-too-deep", Severity::Error,
                                               "this is over the nesting limit of {} levels"};
inline constexpr DiagnosticKind termTooDeep{"term-too-deep", Severity::Error,
                                            "this is over the term depth limit of {} operators"};
inline constexpr DiagnosticKind utf16{"utf-16", Severity::Error,
                                      "this file is saved as UTF-16; save it as UTF-8"};
inline constexpr DiagnosticKind lookalike{"lookalike-character", Severity::Error, "this is {}; {}"};
inline constexpr DiagnosticKind nonAscii{"non-ascii", Severity::Error,
                                         "only comments can hold characters outside ASCII"};
inline constexpr DiagnosticKind includeDirective{
    "include-directive", Severity::Error,
    "there is no `#include`; name every file on the command line"};
inline constexpr DiagnosticKind emptyFile{"empty-file", Severity::Error, "this file {}"};
inline constexpr DiagnosticKind wrongLanguage{
    "wrong-language", Severity::Error,
    "this looks like {}; al2lp reads the Functional Action Language and GDL"};
inline constexpr DiagnosticKind otherLanguage{
    "other-language", Severity::Error,
    "this looks like {0}; end the file's name in `.{1}`, or give `--lang {1}`"};
inline constexpr DiagnosticKind lostLineBreaks{
    "lost-line-breaks", Severity::Error,
    "the whole file is on one line, so this comment swallows the rest of the program"};

} // namespace al2lp::diag
