// Makes time an argument, and sorts the rules into a solver's parts. States count from 1, and
// step `t` grounds state `t` with the transition that leads to it:
//
//   #transition.  at'(X) :- go(X).      becomes      at(X,t) :- go(X,t-1).
//
// A solver lets only one step define an atom. Where that allows, an unoptimised game has its
// heads at `t+1` instead, as in the published translation. With a horizon, `t` is a variable.
// Where plans of several lengths compete by cost, the solver also chooses the last state.

#include "IR/Builtins.h"
#include "IR/Decided.h"
#include "IR/NameSupply.h"
#include "IR/Predicates.h"
#include "IR/Queries.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {
namespace {

const Term first = Term::integer(1);

Term shifted(Term time, Operator direction) { return Term::operation(direction, {time, first}); }

/// The times of a one-shot program's rules.
const Term anyTime = Term::variable(Name::builtin("T"));
const Term nextTime = shifted(anyTime, Operator::Add);

/// With its time, `p/1` would merge with a static `p/2`, so that one gets another name.
void keepAritiesApart(Program &program) {
  const PredicateSet timed = timedPredicates(program);
  std::optional<NameSupply> names;
  std::unordered_map<Predicate, Name> renamed;
  const auto nameOf = [&](Predicate predicate) {
    if (predicate.arity == 0 || timed.contains(predicate) ||
        !timed.contains({predicate.name, predicate.arity - 1}))
      return predicate.name;
    if (!names)
      names.emplace(program);
    const auto [entry, isNew] = renamed.try_emplace(predicate);
    if (isNew)
      entry->second = names->fresh(predicate.name.text());
    return entry->second;
  };
  for (Rule &rule : program.rules)
    rewriteAtoms(rule, [&](Atom &atom) {
      if (const Name name = nameOf(atom.predicate()); name != atom.term.name())
        atom.term = Term::symbol(name, atom.arguments());
    });
  for (auto *listed : {&program.shown, &program.minimized})
    for (Predicate &predicate : *listed)
      predicate.name = nameOf(predicate);
}

class Stamper {
public:
  Stamper(Program &program, const PassContext &context)
      : program(program), options(context.options), lastLength(context.lastLength()),
        timed(timedPredicates(program)) {}

  void run() {
    if (program.policy != ActionPolicy::Timeless && options.oneShotLength())
      stampOneShot(*options.oneShotLength());
    else if (program.policy != ActionPolicy::Timeless)
      stampIncremental();
    for (auto *listed : {&program.shown, &program.minimized})
      for (Predicate &predicate : *listed)
        predicate.arity += takesTime(predicate) ? 1 : 0;
    program.timed.clear();
    program.stage = Stage::Stamped;
  }

private:
  [[nodiscard]] bool takesTime(Predicate predicate) const {
    return timed.contains(predicate) && predicate.name != builtin::numberedDoes;
  }

  void stamp(Rule &rule, Section part, Term time, Term laterTime = {}) const {
    substitute(rule, {{builtin::now, time}});
    rewriteAtoms(rule, [&](Atom &atom) {
      const Atom plain{atom.term};
      atom = takesTime(atom.predicate()) ? plain.extended(atom.primed ? laterTime : time) : plain;
    });
    rule.section = part;
  }

  void stampOneShot(int length) {
    NameSupply names(program);
    const Name state = names.fresh("state");
    const Term last = Term::integer(length + 1);
    const bool mayEndEarly = options.plans == PlanPromise::Cheapest;
    if (mayEndEarly)
      chooseLastState(state, names);
    for (Rule &rule : program.rules) {
      const Section section = rule.section;
      if (section == Section::Initial || (section == Section::Goal && !mayEndEarly)) {
        stamp(rule, Section::Static, section == Section::Initial ? first : last);
      } else if (section != Section::Static) {
        stamp(rule, Section::Static, anyTime, nextTime);
        rule.body.emplace_back(positive(atom(state, {anyTime})));
        if (section == Section::Transition)
          rule.body.emplace_back(Comparison{anyTime, Relation::Less, last});
      }
    }
    program.rules.insert(program.rules.begin(),
                         {.head = atom(state, {Term::operation(Operator::Interval, {first, last})}),
                          .note = Name("The states, counted from 1.")});
  }

  /// Lets the rules hold only in the states that a plan reaches, and the goal only in the last.
  void chooseLastState(Name state, NameSupply &names) {
    const Name reached = names.fresh("reached");
    const Atom isReached = atom(reached, {anyTime});
    const Atom goesOn = atom(reached, {nextTime});
    const Decided decided(program);
    // A condition in braces must stay decided, and does no harm in a state after the last.
    const auto isHarmless = [&](const Rule &rule) {
      if (!rule.head || (rule.section == Section::Transition && !rule.head->primed))
        return false;
      const Predicate head = rule.head->predicate();
      return decided.contains(head) && std::ranges::count(program.shown, head) == 0 &&
             std::ranges::count(program.minimized, head) == 0;
    };
    for (Rule &rule : program.rules) {
      if (rule.section == Section::Static || rule.section == Section::Initial || isHarmless(rule))
        continue;
      rule.body.emplace_back(positive(rule.section == Section::Transition ? goesOn : isReached));
      if (rule.section == Section::Goal)
        rule.body.emplace_back(negative(goesOn));
    }
    const Name note("A plan may end in any state.");
    program.rules.insert(program.rules.begin(),
                         {{.head = atom(reached, {first}), .note = note},
                          {.head = goesOn,
                           .body = {positive(isReached), positive(atom(state, {nextTime}))},
                           .choice = Choice{},
                           .note = note}});
  }

  static bool mentionsAny(const Rule &rule, const PredicateSet &predicates) {
    return (rule.head && predicates.contains(rule.head->predicate())) || readsAny(rule, predicates);
  }

  /// The predicates whose first state the base part cannot settle.
  void findLatePredicates() {
    PredicateLinks initialReaders;
    std::vector<Predicate> pending;
    for (const Rule &rule : program.rules) {
      if (rule.head && rule.section == Section::Always)
        pending.push_back(rule.head->predicate());
      else if (rule.head && rule.section == Section::Initial)
        forEachReadAtom(rule, [&](const Atom &read) {
          initialReaders[read.predicate()].push_back(rule.head->predicate());
        });
    }
    // A cost is minimised in the part that defines it, which must not be two parts for one state.
    std::ranges::copy_if(program.minimized, std::back_inserter(pending),
                         [&](Predicate cost) { return timed.contains(cost); });
    late = closureOf(std::move(pending), initialReaders);
  }

  /// Such heads also describe a state after the last, which must be harmless and unseen.
  [[nodiscard]] bool allowsHeadsAhead() const {
    const auto isPlain = [&](const Rule &rule) {
      bool readsAhead = false;
      forEachReadAtom(rule, [&](const Atom &read) { readsAhead = readsAhead || read.primed; });
      return rule.section != Section::Transition || !rule.head ||
             (rule.head->primed && !readsAhead && !rule.choice &&
              !late.contains(rule.head->predicate()));
    };
    return options.level == 0 && options.show == Shown::Actions &&
           program.policy == ActionPolicy::OnePerRole &&
           std::ranges::all_of(program.rules, isPlain);
  }

  /// Whether the body needs an atom of the earlier state, of which there is none before state 1.
  [[nodiscard]] bool needsEarlierState(const Rule &rule) const {
    return std::ranges::any_of(rule.body, [&](const Literal &literal) {
      const Atom *read = positiveAtom(literal);
      return read != nullptr && !read->primed && takesTime(read->predicate());
    });
  }

  void stampInitial(Rule &rule, NameSupply &names) {
    if (!mentionsAny(rule, late)) {
      stamp(rule, Section::Static, first);
    } else if (rule.isFact()) {
      // Kept in the base, these facts are not ground again at every step.
      const auto [entry, isNew] = initialTables.try_emplace(rule.head->predicate());
      if (isNew)
        entry->second = addInitialTable(rule, names);
      rule.head = atom(entry->second, rule.head->arguments());
      stamp(rule, Section::Static, first);
    } else {
      stamp(rule, Section::Always, builtin::now);
      rule.body.emplace_back(Comparison{builtin::now, Relation::Equal, first});
    }
  }

  Name addInitialTable(const Rule &fact, NameSupply &names) {
    const Name name = fact.head->term.name();
    const Name table = names.fresh("initially_" + name.text());
    const std::vector<Term> variables = numberedVariables(fact.head->arguments().size());
    added.push_back({.section = Section::Always,
                     .head = atom(name, variables).extended(builtin::now),
                     .body = {positive(atom(table, variables)),
                              Comparison{builtin::now, Relation::Equal, first}},
                     .note = Name("The facts about the first state.")});
    return table;
  }

  void stampIncremental() {
    findLatePredicates();
    const bool headsAhead = allowsHeadsAhead();
    const Term now = builtin::now;
    NameSupply names(program);
    for (Rule &rule : program.rules) {
      if (rule.section == Section::Initial) {
        stampInitial(rule, names);
      } else if (rule.section == Section::Transition && headsAhead && rule.head) {
        stamp(rule, Section::Always, now, shifted(now, Operator::Add));
      } else if (rule.section == Section::Transition) {
        const bool guarded = needsEarlierState(rule);
        stamp(rule, Section::Always, shifted(now, Operator::Subtract), now);
        if (!guarded)
          rule.body.emplace_back(Comparison{now, Relation::Greater, first});
      } else if (rule.section != Section::Static) {
        // iclingo grounds a rule without the step parameter only once.
        if (!mentionsAny(rule, timed))
          rule.body.emplace_back(Comparison{now, Relation::GreaterEqual, first});
        stamp(rule, rule.section, now);
      }
    }
    std::ranges::move(added, std::back_inserter(program.rules));
    addLoopBounds();
  }

  void addLoopBounds() {
    if (options.target == Target::Clingo)
      program.rules.push_back({.section = Section::Goal,
                               .body = {Comparison{builtin::now, Relation::Less, first}},
                               .note = Name("clingo starts at 0, before the first state.")});
    else if (lastLength)
      program.rules.push_back(
          {.section = Section::Always,
           .body = {Comparison{builtin::now, Relation::Greater, Term::integer(*lastLength + 1)}},
           .note = Name("iclingo stops here: no plan is this long.")});
  }

  Program &program;
  const PassOptions &options;
  const std::optional<int> lastLength;
  const PredicateSet timed;
  PredicateSet late;
  std::unordered_map<Predicate, Name> initialTables;
  std::vector<Rule> added;
};

} // namespace

bool stampTime(Program &program, PassContext &context) {
  if (program.stage == Stage::Stamped)
    return false;
  keepAritiesApart(program);
  Stamper(program, context).run();
  return true;
}

} // namespace al2lp
