// iclingo binds no variable by an aggregate's atom that depends on the rule's head, even if only
// through earlier states. So such an atom gets a static condition that lists all it could be:
//
//   heavy :- 9 {load(P,W) = W}.      becomes      heavy :- 9 {load(P,W) = W : possible_load(P,W)}.
//   load(P,W) :- in(P), kg(P,W).                  possible_load(P,W) :- person(P), kg(P,W).
//
// The condition holds wherever the atom does, so each sum stays the same.

#include "Analysis/Relaxation.h"
#include "IR/Decided.h"
#include "IR/NameSupply.h"
#include "IR/Predicates.h"
#include "IR/Queries.h"
#include "Passes/Common/FunctionParts.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {
namespace {

/// Writes static rules that derive whatever a predicate could hold in any state.
class Relaxation {
public:
  explicit Relaxation(const Program &program) : names(program) {
    Program unsure = program;
    const Decided decided(program);
    for (const Function &function : program.functions) {
      functions.emplace(function.predicate(), function);
      if (!decided.contains(function.predicate()))
        unsure.timed.push_back(function.predicate());
    }
    inexact = timedPredicates(unsure);
    for (Rule &rule : unsure.rules)
      if (rule.head && inexact.contains(rule.head->predicate()))
        definitions[rule.head->predicate()].push_back(std::move(rule));
  }

  /// Static atoms that all hold wherever `read` does.
  std::vector<Atom> around(const Atom &read) {
    if (!inexact.contains(read.predicate()))
      return {read};
    if (const auto function = functions.find(read.predicate()); function != functions.end()) {
      std::vector<Atom> sorts{atom(function->second.range, {read.arguments().back()})};
      for (const Literal &guard : domainGuards(function->second, read.arguments()))
        sorts.push_back(std::get<AtomLiteral>(guard).atom);
      return sorts;
    }
    const auto [entry, isNew] = relaxedNames.try_emplace(read.predicate());
    if (isNew) {
      entry->second = names.fresh("possible_" + read.term.name().text());
      pending.push_back(read.predicate());
    }
    return {atom(entry->second, read.arguments())};
  }

  /// The rules for all that `around` has named.
  std::vector<Rule> rules() {
    std::vector<Rule> written;
    while (!pending.empty()) {
      const Predicate predicate = pending.back();
      pending.pop_back();
      for (const Rule &rule : definitions[predicate])
        written.push_back(relax(rule));
    }
    return written;
  }

private:
  Rule relax(const Rule &rule) {
    return {.head = around(*rule.head).front(),
            .body = relaxedBody(rule, inexact, [this](const Atom &read) { return around(read); }),
            .origin = rule.origin,
            .note = Name("What an aggregate could range over.")};
  }

  NameSupply names;
  /// Those that change or that the solver may have to decide.
  PredicateSet inexact;
  std::unordered_map<Predicate, Function> functions;
  std::unordered_map<Predicate, std::vector<Rule>> definitions;
  std::unordered_map<Predicate, Name> relaxedNames;
  std::vector<Predicate> pending;
};

} // namespace

bool listSummands(Program &program, PassContext &context) {
  if (context.options.target != Target::Iclingo || program.stage > Stage::Sectioned)
    return false;
  // Expansion can still close a cycle, through `does`, so every timed aggregate is taken for one.
  const PredicateSet timed = timedPredicates(program);
  std::optional<Relaxation> relaxation;
  for (Rule &rule : program.rules)
    for (Literal &literal : rule.body) {
      auto *sum = std::get_if<Aggregate>(&literal);
      if (!rule.head || !sum || !timed.contains(sum->atom.predicate()))
        continue;
      if (!relaxation)
        relaxation.emplace(program);
      std::ranges::copy(relaxation->around(sum->atom), std::back_inserter(sum->conditions));
    }
  if (relaxation)
    std::ranges::move(relaxation->rules(), std::back_inserter(program.rules));
  return relaxation.has_value();
}

} // namespace al2lp
