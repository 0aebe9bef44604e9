#pragma once

#include "Support/Catalogue/Warnings.h"

namespace al2lp::diag {

inline constexpr DiagnosticKind noGoals{
    "no-goals", Severity::Warning,
    "the program has actions but no goals, so the empty plan is a plan"};
inline constexpr DiagnosticKind noInitialValue{"no-initial-value", Severity::Warning,
                                               "fluent `{}` has no value in the first state"};
inline constexpr DiagnosticKind missingPrime{
    "missing-prime", Severity::Warning,
    "fluent `{}` has no prime, so the action changes the state that it is executed in"};
inline constexpr DiagnosticKind idleAction{"idle-action", Severity::Warning,
                                           "action `{}` changes nothing in the next state"};
inline constexpr DiagnosticKind neverDefined{"never-defined", Severity::Warning,
                                             "no rule and no default gives `{}` a value"};
inline constexpr DiagnosticKind neverFalse{"never-false", Severity::Warning,
                                           "nothing can make `{}` false, so this never holds"};
inline constexpr DiagnosticKind unreachableGoal{"unreachable-goal", Severity::Warning,
                                                "this goal can never hold in the last state"};

} // namespace al2lp::diag
