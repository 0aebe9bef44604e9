#pragma once

#include "Support/Diagnostics.h"

namespace al2lp::diag {

inline constexpr DiagnosticKind misplacedNot{
    "misplaced-not", Severity::Error, "`not` applies only to a boolean function or to `unknown`"};

inline constexpr DiagnosticKind setTooLarge{
    "set-too-large", Severity::Error,
    "this has {} members, which is over the sort size limit of {}"};
inline constexpr DiagnosticKind integerOverflow{"integer-overflow", Severity::Error, "{} 32 bits"};

inline constexpr DiagnosticKind undeclared{"undeclared", Severity::Error, "undeclared {} `{}`"};
inline constexpr DiagnosticKind redeclared{"redeclared", Severity::Error,
                                           "{} `{}` has two different declarations"};
inline constexpr DiagnosticKind constantAndFunction{"constant-and-function", Severity::Error,
                                                    "`{}` is both a constant and a function"};
inline constexpr DiagnosticKind booleanExtended{"boolean-extended", Severity::Error,
                                                "the sort `boolean` cannot be extended"};
inline constexpr DiagnosticKind circularDifference{
    "circular-difference", Severity::Error,
    "sort `{}` is defined by taking away `{}`, which depends on it"};
inline constexpr DiagnosticKind circularConstant{"circular-constant", Severity::Error,
                                                 "`#const {}` is defined through itself"};
inline constexpr DiagnosticKind notConstant{"not-constant", Severity::Error,
                                            "{} must be an integer or a constant"};
inline constexpr DiagnosticKind badOverride{"bad-override", Severity::Error,
                                            "cannot apply `-c {}`: {}"};

inline constexpr DiagnosticKind argumentCount{"argument-count", Severity::Error,
                                              "`{}` takes {}, but has {} here"};
inline constexpr DiagnosticKind outsideSet{"outside-set", Severity::Error,
                                           "`{}` is not in `{}`, {} of `{}`"};
inline constexpr DiagnosticKind notBoolean{
    "not-boolean", Severity::Error,
    "{} is not a boolean function, so it is no condition by itself"};
inline constexpr DiagnosticKind neverInteger{"never-integer", Severity::Error,
                                             "{} needs an integer, but this term is never one"};
inline constexpr DiagnosticKind badHead{
    "bad-head", Severity::Error,
    "a head must be `f = term`, `f in set`, `f` or `not f`, for a function `f`"};

inline constexpr DiagnosticKind misplacedPrime{"misplaced-prime", Severity::Error,
                                               "`{}` is {}, so it cannot have a prime"};
inline constexpr DiagnosticKind unprimedHead{
    "unprimed-head", Severity::Error,
    "the head needs a prime, because the rule reads the next state"};
inline constexpr DiagnosticKind timedStatic{"timed-static", Severity::Error,
                                            "static `{}` cannot depend on time"};
inline constexpr DiagnosticKind wrongSection{"wrong-section", Severity::Error,
                                             "{} cannot stand under `{}`"};
inline constexpr DiagnosticKind badStep{"bad-step", Severity::Error, "`@` needs {}"};
inline constexpr DiagnosticKind recursiveAggregate{
    "recursive-aggregate", Severity::Error,
    "`{}` depends on itself through an aggregate within one state"};

} // namespace al2lp::diag
