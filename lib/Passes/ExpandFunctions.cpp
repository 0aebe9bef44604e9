// Replaces each function declaration by rules. Where a default or inertia can give a value too,
// the author's rules give theirs through `set_f`:
//
//   f'(V) :- body.      becomes      set_f'(V) :- body.
//                                    f(V) :- set_f(V).
//                                    changed_f' :- set_f'(V).
//                                    f'(V) :- f(V), not changed_f'.
//                                    :- 2 {f(V)}.
//
// An action's value is whatever `does` says, so a rule that derives one demands it of `does`.

#include "Analysis/DependencyGraph.h"
#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "Passes/Common/FunctionParts.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {
namespace {

class Expansion {
public:
  /// `givers` are the rules with the function in their head. They are rewritten in place.
  Expansion(const Function &function, std::vector<Rule *> givers, NameSupply &names,
            std::vector<Rule> &added)
      : function(function), parts(function), givers(std::move(givers)), names(names), added(added),
        given(function.name) {}

  void expandAction(ActionPolicy policy) {
    const Term action = parts.at(function.name).term;
    const Atom does = atom(builtin::does, {action, parts.value});
    add("The ways to execute {}.", Section::Static, atom(builtin::legal, {action, parts.value}),
        parts.notDefault(parts.inDomain({positive(atom(function.range, {parts.value}))})));
    add("The value of {} in a step.", Section::Always, parts.at(function.name, parts.value),
        {positive(does)});
    if (function.defaultValue)
      add("The value of {} in a step.", Section::Always,
          parts.at(function.name, *function.defaultValue),
          parts.inDomain({Aggregate{.atom = does, .lower = Term::integer(1), .negated = true}}));
    if (policy == ActionPolicy::Concurrent)
      add("{} has one value at most.", Section::Always, {},
          parts.inDomain({Aggregate{.atom = does, .lower = Term::integer(2)}}));
    for (Rule *rule : givers)
      demandHead(*rule);
  }

  /// A function is circular if it depends on itself within a state.
  void expandValues(bool isCircular) {
    if (function.defaultValue || function.kind == FunctionKind::Fluent)
      separateGivenValues();
    if (canConflict())
      addUniqueness();
    if (function.defaultValue)
      addDefault(*function.defaultValue);
    if (function.kind == FunctionKind::Fluent)
      addInertia(isCircular);
  }

private:
  void add(std::string_view note, Section section, std::optional<Atom> head,
           std::vector<Literal> body) {
    added.push_back(parts.rule(note, section, head, std::move(body)));
  }

  Name fresh(const std::string &prefix) { return names.fresh(prefix + function.name.text()); }

  static void demandHead(Rule &rule) {
    const Atom head = *rule.head;
    if (!rule.choice)
      rule.body.emplace_back(negative(head));
    else if (rule.choice->lower.value_or(0) > 0)
      rule.body.emplace_back(Aggregate{.atom = head,
                                       .conditions = rule.choice->conditions,
                                       .lower = Term::integer(1),
                                       .negated = true});
    else // Every value is free to be chosen already.
      rule.body = {Comparison{Term::integer(0), Relation::NotEqual, Term::integer(0)}};
    rule.head.reset();
    rule.choice.reset();
  }

  void separateGivenValues() {
    given = fresh("set_");
    for (Rule *rule : givers)
      rule->head->term = Term::symbol(given, rule->head->arguments());
    add("{} has the value that a rule gives it.", parts.section,
        parts.at(function.name, parts.value), {positive(parts.at(given, parts.value))});
  }

  [[nodiscard]] bool canConflict() const {
    return std::ranges::any_of(givers, [&](const Rule *rule) {
      const Term value = rule->head->arguments().back();
      return !value.isValue() || value != givers.front()->head->arguments().back();
    });
  }

  void addUniqueness() {
    const Name counted = parts.section == Section::Static ? given : function.name;
    const Aggregate several{.atom = parts.at(counted, parts.value), .lower = Term::integer(2)};
    // A table can be far sparser than its domain.
    const bool isTable =
        parts.section == Section::Static &&
        std::ranges::none_of(givers, [](const Rule *r) { return r->choice.has_value(); });
    add("{} has one value at most.", parts.section, {},
        isTable ? std::vector<Literal>{positive(parts.at(given, Term::variable("W"))), several}
                : parts.inDomain({several}));
  }

  void addDefault(Term value) {
    const bool isFluent = function.kind == FunctionKind::Fluent;
    const Section section = isFluent ? Section::Initial : parts.section;
    const std::string_view note =
        isFluent ? "{} starts with its default, unless it is given another value."
                 : "{} has its default, unless it is given another value.";
    const Atom overridden = parts.at(fresh("nondefault_"));
    add(note, section, overridden, parts.notDefault({positive(parts.at(given, parts.value))}));
    add(note, section, parts.at(function.name, value), parts.inDomain({negative(overridden)}));
  }

  void addInertia(bool isCircular) {
    const std::string_view note = "{} keeps its value, unless it is given another.";
    const Atom changed = parts.at(fresh("changed_")).prime();
    const Atom before = parts.at(function.name, parts.value);
    std::vector<Literal> change{positive(parts.at(given, parts.value).prime())};
    // A rule that repeats the old value may rest on it, and must not take its support away.
    if (isCircular)
      change.emplace_back(negative(before));
    add(note, Section::Transition, changed, std::move(change));
    add(note, Section::Transition, before.prime(), {positive(before), negative(changed)});
  }

  const Function &function;
  FunctionParts parts;
  std::vector<Rule *> givers;
  NameSupply &names;
  std::vector<Rule> &added;
  /// The predicate through which rules give values.
  Name given;
};

} // namespace

bool expandFunctions(Program &program, PassContext & /*context*/) {
  if (program.functions.empty())
    return false;
  NameSupply names(program);
  const DependencyGraph graph(program);
  std::vector<Rule> added;
  for (const Function &function : program.functions) {
    std::vector<Rule *> givers;
    for (const std::size_t index : graph.rulesFor(function.predicate()))
      givers.push_back(&program.rules[index]);
    Expansion expansion(function, std::move(givers), names, added);
    if (function.kind == FunctionKind::Action)
      expansion.expandAction(program.policy);
    else
      expansion.expandValues(graph.isRecursive(function.predicate()));
    if (function.kind != FunctionKind::Static)
      program.timed.push_back(function.predicate());
  }
  std::ranges::move(added, std::back_inserter(program.rules));
  program.functions.clear();
  return true;
}

} // namespace al2lp
