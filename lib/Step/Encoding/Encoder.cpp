#include "Step/Encoding/Encoder.h"

#include "IR/Builtins.h"
#include "Step/Circuit/Rewriter.h"

#include <algorithm>
#include <set>

namespace al2lp::step {
namespace {

constexpr Purpose firstState{"initial", "The first state."};
constexpr Purpose effects{"effect", "What a step makes true, and what it leaves true."};
constexpr Purpose preconditions{"precondition", "When an action may be chosen."};
constexpr Purpose oneAction{"action", "How many actions are chosen together."};
constexpr Purpose usefulAction{"useful", "Proved: no other action is of use."};
constexpr Purpose constraints{"constraint", "The constraints on a state."};
constexpr Purpose atMostOne{"exclusive", "Proved: at most one fluent of each group holds."};
constexpr Purpose atLeastOne{"covering", "Proved: some fluent of each group holds."};
constexpr Purpose goal{"goal_rule", "The goal."};

const Atom anyAction = atom(builtin::does, {Term::variable("A"), Term::variable("V")});

/// The conditions that every option has, so that they are written once.
Signals sharedConditions(const Circuit &circuit, std::span<const Transition::Option> options) {
  Signals shared = options.empty() ? Signals() : circuit.conjuncts(options.front().allowed);
  for (const Transition::Option &option : options) {
    if (shared.empty())
      break;
    const Signals own = circuit.conjuncts(option.allowed);
    std::erase_if(shared, [&](Signal s) { return !std::ranges::binary_search(own, s); });
  }
  return shared;
}

} // namespace

Encoder::Encoder(Task &task, Transition &transition, NameSupply &names)
    : task(task), transition(transition), names(names), emitter(task.circuit, names),
      chosen(isSweep() ? names.fresh("chosen") : builtin::does), memory(names.fresh("tally")),
      guess(names.fresh("plan")) {
  if (transition.isInSource()) {
    bindToSource();
  } else {
    for (const auto &[name, signal] : task.names)
      emitter.suggestName(signal, name);
    encodeState();
    encodeActions();
    emitter.require(Section::Goal, goal, task.goal);
    if (!isSweep())
      liftedRules.push_back({.section = Section::Goal,
                             .body = {positive(anyAction)},
                             .note = Name("The last state has no actions.")});
  }
  encodeGroups();
}

void Encoder::bindToSource() {
  for (AtomIndex index = 0; index < task.atoms.size(); ++index) {
    emitter.bind(signalOf(index), {task.atoms[index].name});
    emitter.bind(transition.next()[index], {task.atoms[index].name, true});
  }
  Signals useful;
  for (const Transition::Option &option : transition.options())
    useful.push_back(option.chosen);
  for (const Transition::Option &option : transition.options())
    if (const std::optional<Term> does = task.actions[option.action].does)
      emitter.bind(option.chosen, {*does});
    else
      defineIdle(option.chosen);
  emitter.require(Section::Transition, usefulAction, task.circuit.any(useful));
}

void Encoder::defineIdle(Signal isIdle) {
  const Atom idle = atom(names.fresh("idle"));
  emitter.bind(isIdle, idle);
  liftedRules.push_back(
      {.section = Section::Transition,
       .head = idle,
       .body = {Aggregate{.atom = anyAction, .lower = Term::integer(1), .negated = true}},
       .note = Name(usefulAction.note)});
}

Signal Encoder::addAtom(Term name, bool initial) {
  const Signal input = task.circuit.addInput();
  const Atom added = stateAtoms.emplace(input, atom(memory, {name})).first->second;
  emitter.bind(input, added);
  emitter.derive({Section::Initial, firstState, added}, initial ? always : never);
  return input;
}

std::pair<Signal, Signal> Encoder::addChoice(Term name, const Purpose &purpose) {
  const Atom added = atom(guess, {name});
  const Signal now = task.circuit.addInput();
  const Signal next = task.circuit.addInput();
  emitter.bind(now, added);
  emitter.bind(next, added.prime());
  emitter.derive({Section::Always, purpose, added, true}, always);
  return {now, next};
}

void Encoder::setNext(Signal atom, Signal value, const Purpose &purpose) {
  emitter.derive({Section::Transition, purpose, stateAtoms.at(atom).prime()}, value);
}

void Encoder::encodeState() {
  std::set<Term> fluents;
  for (const StateAtom &stateAtom : task.atoms)
    fluents.insert(fluentOf(stateAtom));
  const bool staysDistinct = fluents.size() == task.atoms.size();

  for (AtomIndex index = 0; index < task.atoms.size(); ++index) {
    const StateAtom &stateAtom = task.atoms[index];
    const Atom holds = atom(builtin::holds, {staysDistinct ? fluentOf(stateAtom) : stateAtom.name});
    stateAtoms.emplace(signalOf(index), holds);
    emitter.bind(signalOf(index), holds);
    emitter.derive({Section::Initial, firstState, holds}, stateAtom.initial ? always : never);
    setNext(signalOf(index), transition.next()[index], effects);
  }

  emitter.require(Section::Always, constraints, task.valid);
}

void Encoder::encodeGroups() {
  const Signals stated = task.circuit.conjuncts(task.valid);
  for (const Group &group : task.groups) {
    const Signals members = signalsOf(group.atoms);
    if (const Signal few = task.circuit.atMostOne(members);
        !std::ranges::binary_search(stated, few))
      emitter.require(Section::Always, atMostOne, few);
    if (group.exactlyOne)
      emitter.require(Section::Always, atLeastOne, task.circuit.any(members));
  }
}

void Encoder::encodeActions() {
  Circuit &circuit = task.circuit;
  const Signals shared = isSweep() ? Signals() : sharedConditions(circuit, transition.options());
  emitter.require(Section::Transition, preconditions, circuit.all(shared));

  Signals anyChosen;
  for (const Transition::Option &option : transition.options()) {
    const std::optional<Term> does = task.actions[option.action].does;
    const Atom taken = does ? atom(chosen, does->arguments()) : atom(names.fresh("idle"));
    Signal allowed = option.allowed;
    if (!shared.empty()) {
      Signals own;
      std::ranges::set_difference(circuit.conjuncts(allowed), shared, std::back_inserter(own));
      allowed = circuit.all(std::move(own));
    }
    emitter.bind(option.chosen, taken);
    // Each step of the solver defines its own `does`, where a rule that the user adds can read it.
    const Section section = does && !isSweep() ? Section::Always : Section::Transition;
    emitter.derive({section, preconditions, taken, true}, allowed);
    anyChosen.push_back(option.chosen);
  }
  Signals counts = transition.counts();
  counts.push_back(circuit.any(anyChosen));
  emitter.require(Section::Transition, oneAction, circuit.all(counts));
  emitter.require(Section::Transition, constraints, transition.passesValidStates());
}

Predicate Encoder::shown() const {
  return isSweep() ? Predicate{builtin::numberedDoes, 3} : Predicate{builtin::does, 2};
}

void Encoder::numberMoves() {
  const Name note(
      "A sweep offers the actions in this order, and each gets its step from its place.");
  const Name slot = names.fresh("slot");
  for (const Transition::Option &option : transition.options()) {
    const auto does = task.actions[option.action].does->arguments();
    const Term place = Term::integer(static_cast<int>(option.slot) + 1);
    liftedRules.push_back({.head = atom(slot, {does[0], does[1], place}), .note = note});
  }
  const Term actor = Term::variable("A");
  const Term move = Term::variable("M");
  const Term place = Term::variable("Slot");
  const Term sweepsBefore = Term::operation(Operator::Subtract, {builtin::now, Term::integer(1)});
  const Term slots = Term::integer(static_cast<int>(transition.slotCount()));
  const Term step = Term::operation(
      Operator::Add, {Term::operation(Operator::Multiply, {sweepsBefore, slots}), place});
  liftedRules.push_back(
      {.section = Section::Transition,
       .head = atom(builtin::numberedDoes, {actor, move, step}),
       .body = {positive(atom(chosen, {actor, move})), positive(atom(slot, {actor, move, place}))},
       .note = note});
}

std::vector<Rule> Encoder::finish() {
  std::vector<Rule> rules = emitter.finish();
  if (isSweep())
    numberMoves();
  std::ranges::move(liftedRules, std::back_inserter(rules));
  return rules;
}

} // namespace al2lp::step
