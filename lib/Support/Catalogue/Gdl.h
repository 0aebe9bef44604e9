#pragma once

#include "Support/Diagnostics.h"

namespace al2lp::diag {

inline constexpr DiagnosticKind newerDialect{
    "newer-dialect", Severity::Error,
    "`{}` belongs to the newer dialect of GDL, which is not supported"};
inline constexpr DiagnosticKind hiddenInformation{
    "hidden-information", Severity::Error, "`sees` belongs to GDL-II, which is not supported"};
inline constexpr DiagnosticKind malformedSentence{"malformed-sentence", Severity::Error, "{}"};
inline constexpr DiagnosticKind keywordArity{"keyword-arity", Severity::Error,
                                             "`{}` takes {}, but has {}"};
inline constexpr DiagnosticKind misplacedKeyword{"misplaced-keyword", Severity::Error,
                                                 "`{}` cannot be {}"};
inline constexpr DiagnosticKind tooManyAlternatives{
    "too-many-alternatives", Severity::Error,
    "multiplying out `or` takes the game over the expansion limit of {} added literals"};
inline constexpr DiagnosticKind unsafeRule{
    "unsafe-rule", Severity::Error, "`{}` occurs in no positive literal of this rule's body"};
inline constexpr DiagnosticKind negationCycle{"negation-cycle", Severity::Error,
                                              "`{}` depends on its own negation"};
inline constexpr DiagnosticKind unrestrictedRecursion{
    "unrestricted-recursion", Severity::Error,
    "the argument `{}` of this recursive literal breaks the recursion restriction"};
inline constexpr DiagnosticKind growingState{
    "growing-state", Severity::Error,
    "this rule nests `{}` deeper at each step, and nothing static bounds it"};
inline constexpr DiagnosticKind derivedTooDeep{
    "derived-too-deep", Severity::Error,
    "what this derives is over the derived depth limit of {} levels"};
inline constexpr DiagnosticKind forbiddenDependency{"forbidden-dependency", Severity::Error,
                                                    "`{}` cannot depend on `{}`"};
inline constexpr DiagnosticKind badScore{"bad-score", Severity::Error,
                                         "the score `{}` is not a whole number of 32 bits"};
inline constexpr DiagnosticKind noRole{"no-role", Severity::Error, "the game has no role"};
inline constexpr DiagnosticKind unknownRole{"unknown-role", Severity::Error,
                                            "the game has no role `{}`"};

inline constexpr DiagnosticKind undefinedRelation{"undefined-relation", Severity::Warning,
                                                  "no rule defines `{}`, so it never holds"};
inline constexpr DiagnosticKind scoreOutOfReach{"score-out-of-reach", Severity::Warning,
                                                "no `goal` rule gives a score of {} or more"};

inline constexpr DiagnosticKind lowerTarget{
    "lower-target", Severity::Remark, "the highest score in the game is {}, so that is the target"};
inline constexpr DiagnosticKind cooperativePlay{
    "cooperative-play", Severity::Remark,
    "{} counts; the solver moves for all roles, so a play is cooperative and not a forced win"};

} // namespace al2lp::diag
