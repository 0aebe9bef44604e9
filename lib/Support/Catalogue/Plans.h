#pragma once

#include "Support/Diagnostics.h"

namespace al2lp::diag {

inline constexpr DiagnosticKind malformedPlan{"malformed-plan", Severity::Error, "expected {}"};
inline constexpr DiagnosticKind planEncoding{
    "plan-encoding", Severity::Error, "this is UTF-16 or binary data; save it as UTF-8 text"};
inline constexpr DiagnosticKind severalPlans{"several-plans", Severity::Error,
                                             "a second plan starts here; keep only one"};
inline constexpr DiagnosticKind unknownAction{"unknown-action", Severity::Error,
                                              "there is no action `{}` of {}"};
inline constexpr DiagnosticKind wrongMoveCount{"wrong-move-count", Severity::Error,
                                               "this step has {}, but the game has {}"};
inline constexpr DiagnosticKind notSolverOutput{"not-solver-output", Severity::Error,
                                                "cannot read the solver's output: {}"};
inline constexpr DiagnosticKind consequences{"consequences", Severity::Error,
                                             "these are consequences, not a plan"};
inline constexpr DiagnosticKind foreignAnswer{"foreign-answer", Severity::Error,
                                              "this answer does not solve the program: {}"};
inline constexpr DiagnosticKind unboundedCost{
    "unbounded-cost", Severity::Error, "no plan is cheapest, since the cost can fall for ever"};

} // namespace al2lp::diag
