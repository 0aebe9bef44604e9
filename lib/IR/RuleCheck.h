#pragma once

#include "IR/Predicates.h"
#include "IR/Verifier.h"

#include <functional>

/// What the two verifiers share.
namespace al2lp::verifier {

/// What is wrong with a rule, if anything.
using Fault = std::optional<std::string>;
using RuleCheck = std::function<Fault(const Rule &)>;

/// The first fault in the first rule that has one, with that rule's text.
std::optional<Violation> checkRules(const Program &program,
                                    std::initializer_list<RuleCheck> checks);

/// `message`, after the first predicate that `isWrong` holds for among those that `rule` reads.
Fault faultOfRead(const Rule &rule, const std::function<bool(const Atom &)> &isWrong,
                  std::string_view message);

/// The conditions of a rule's choice and aggregates.
std::vector<Atom> conditionsOf(const Rule &rule);

/// Whether the step parameter is still `$t`. Once it is respelled, it looks like any constant.
bool hasBuiltinNow(const Program &program);

} // namespace al2lp::verifier
