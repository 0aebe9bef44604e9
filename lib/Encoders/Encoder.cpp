#include "Encoders/Encoder.h"

#include "Ground/Circuit/Rewriter.h"
#include "IR/Builtins.h"

#include <algorithm>

namespace al2lp::ground {
namespace {

constexpr Purpose firstState{"initial", "The first state."};
constexpr Purpose effects{"effect", "What a step makes true, and what it leaves true."};
constexpr Purpose preconditions{"precondition", "When an action may be chosen."};
constexpr Purpose oneAction{"action", "How many actions are chosen together."};
constexpr Purpose usefulAction{"useful", "Proved: no other action is of use."};
constexpr Purpose constraints{"constraint", "The constraints on a state."};
constexpr Purpose atMostOne{"exclusive", "Proved: at most one fluent of each mutex group holds."};
constexpr Purpose atLeastOne{"covering", "Proved: some fluent of each mutex group holds."};
constexpr Purpose goal{"goal_rule", "The goal."};

constexpr Purpose jointMoves{"joint_move", "What each role does in a joint move."};

Atom anyAction() { return atom(builtin::does, {Term::variable("A"), Term::variable("V")}); }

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

Encoder::Encoder(Task &task, Transition &transition, const Origin &origin, NameSupply &names)
    : task(task), transition(transition), names(names), emitter(task.circuit, names),
      chosen(isExistsStep() ? names.fresh("chosen") : builtin::does), joint(names.fresh("joint")),
      memory(names.fresh("tally")), guess(names.fresh("plan")) {
  if (transition.isInSource()) {
    bindToSource(origin);
  } else {
    for (const auto &[name, signal] : task.names)
      emitter.suggestName(signal, name);
    encodeState();
    encodeActions();
    emitter.require(Section::Goal, goal, task.objective.goal);
    if (!isExistsStep())
      liftedRules.push_back({.section = Section::Goal,
                             .body = {positive(anyAction())},
                             .note = Name("The last state has no actions.")});
  }
  encodeMutexes();
}

void Encoder::bindToSource(const Origin &origin) {
  for (AtomIndex index = 0; index < task.atoms.size(); ++index) {
    const Term name = origin.atoms.at(task.atoms[index].name);
    emitter.bind(signalOf(index), {name});
    emitter.bind(transition.next()[index], {name, !origin.statics.contains(name)});
  }
  if (task.level == Level::Operators)
    bindOperatorsToSource();
}

void Encoder::bindOperatorsToSource() {
  std::unordered_map<Term, Signal> moves;
  Signals useful;
  for (const Transition::Option &option : transition.options()) {
    useful.push_back(option.chosen);
    const std::vector<Term> &does = task.operators[option.op].does;
    if (does.empty()) {
      defineIdle(option.chosen);
      continue;
    }
    emitter.bind(option.chosen, atomFor(option.op));
    if (does.size() == 1)
      continue;
    Signals parts;
    for (const Term move : does) {
      const auto [entry, isNew] = moves.try_emplace(move);
      if (isNew)
        emitter.bind(entry->second = task.circuit.addInput(), {move});
      parts.push_back(entry->second);
    }
    emitter.derive({Section::Transition, jointMoves, atomFor(option.op)}, task.circuit.all(parts));
  }
  emitter.require(Section::Transition, usefulAction, task.circuit.any(useful));
}

Atom Encoder::atomFor(OperatorIndex index) {
  const std::vector<Term> &does = task.operators[index].does;
  if (does.empty())
    return atom(names.fresh("idle"));
  return does.size() == 1 ? atom(chosen, does.front().arguments())
                          : atom(joint, {Term::integer(static_cast<int>(index) + 1)});
}

void Encoder::defineIdle(Signal isIdle) {
  const Atom idle = atom(names.fresh("idle"));
  emitter.bind(isIdle, idle);
  liftedRules.push_back(
      {.section = Section::Transition,
       .head = idle,
       .body = {Aggregate{.atom = anyAction(), .lower = Term::integer(1), .negated = true}},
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
  for (AtomIndex index = 0; index < task.atoms.size(); ++index) {
    const StateAtom &stateAtom = task.atoms[index];
    const Atom holds = atom(builtin::holds, {stateAtom.name});
    stateAtoms.emplace(signalOf(index), holds);
    emitter.bind(signalOf(index), holds);
    emitter.derive({Section::Initial, firstState, holds}, stateAtom.initial);
    setNext(signalOf(index), transition.next()[index], effects);
  }

  emitter.require(Section::Always, constraints, task.valid);
}

void Encoder::encodeMutexes() {
  const Signals stated = task.circuit.conjuncts(task.valid);
  for (const MutexGroup &group : task.mutexes) {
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
  const Signals shared =
      isExistsStep() ? Signals() : sharedConditions(circuit, transition.options());
  emitter.require(Section::Transition, preconditions, circuit.all(shared));

  Signals anyChosen;
  for (const Transition::Option &option : transition.options()) {
    const std::vector<Term> &does = task.operators[option.op].does;
    const Atom taken = atomFor(option.op);
    Signal allowed = option.allowed;
    if (!shared.empty()) {
      Signals own;
      std::ranges::set_difference(circuit.conjuncts(allowed), shared, std::back_inserter(own));
      allowed = circuit.all(std::move(own));
    }
    emitter.bind(option.chosen, taken);
    // Each step of the solver defines its own `does`, where a rule that the user adds can read it.
    const Section section =
        !does.empty() && !isExistsStep() ? Section::Always : Section::Transition;
    emitter.derive({section, preconditions, taken, true}, allowed);
    if (does.size() > 1 && !isExistsStep())
      for (const Term move : does)
        emitter.derive({Section::Always, jointMoves, Atom{move}}, option.chosen);
    anyChosen.push_back(option.chosen);
  }
  Signals counts = transition.counts();
  counts.push_back(circuit.any(anyChosen));
  emitter.require(Section::Transition, oneAction, circuit.all(counts));
  emitter.require(Section::Transition, constraints, transition.passesValidStates());
}

Predicate Encoder::shown() const {
  return isExistsStep() ? Predicate{builtin::numberedDoes, 3} : Predicate{builtin::does, 2};
}

void Encoder::numberMoves() {
  const Name note("An exists-step offers the actions in this order, and each gets its step from "
                  "its place.");
  const Name slot = names.fresh("slot");
  const bool isJoint = task.operators.front().does.size() > 1;
  for (const Transition::Option &option : transition.options())
    for (const Term does : task.operators[option.op].does) {
      const Term place = Term::integer(static_cast<int>(option.slot) + 1);
      const Atom fact = atom(slot, does.arguments()).extended(place);
      liftedRules.push_back(
          {.head = isJoint ? fact.extended(atomFor(option.op).arguments().front()) : fact,
           .note = note});
    }
  const Term actor = Term::variable("A");
  const Term move = Term::variable("M");
  const Term place = Term::variable("Slot");
  const Term stepsBefore =
      Term::operation(al2lp::Operator::Subtract, {builtin::now, Term::integer(1)});
  const Term slots = Term::integer(static_cast<int>(transition.slotCount()));
  const Term step =
      Term::operation(al2lp::Operator::Add,
                      {Term::operation(al2lp::Operator::Multiply, {stepsBefore, slots}), place});
  const Term number = Term::variable("N");
  const Atom offered = atom(slot, {actor, move, place});
  liftedRules.push_back(
      {.section = Section::Transition,
       .head = atom(builtin::numberedDoes, {actor, move, step}),
       .body = {positive(isJoint ? atom(joint, {number}) : atom(chosen, {actor, move})),
                positive(isJoint ? offered.extended(number) : offered)},
       .note = note});
}

std::vector<Rule> Encoder::finish() {
  std::vector<Rule> rules = emitter.finish();
  if (isExistsStep())
    numberMoves();
  std::ranges::move(liftedRules, std::back_inserter(rules));
  return rules;
}

} // namespace al2lp::ground
