#include "Encoders/Emitter.h"

#include <algorithm>

namespace al2lp::ground {
namespace {

/// A grounder's work on a recursive rule grows with the square of its length.
constexpr std::size_t longestBody = 6;
constexpr std::size_t longestNegatedDisjunction = 3;

Purpose purposeIn(Section section) {
  if (section == Section::Transition)
    return {"step_rule", "What holds during a step."};
  return section == Section::Goal ? Purpose{"end_rule", "What holds in the last state."}
                                  : Purpose{"state_rule", "What follows from a state."};
}

} // namespace

Emitter::Emitter(const Circuit &circuit, NameSupply &names)
    : circuit(circuit), tabulator(names),
      gatePredicates{{Section::Always, names.fresh("derived")},
                     {Section::Transition, names.fresh("during")},
                     {Section::Goal, names.fresh("finally")}} {}

void Emitter::suggestName(Signal signal, Term name) {
  if (!signal.isNegated())
    suggestedNames.try_emplace(signal.gate(), name);
}

void Emitter::require(Section section, const Purpose &purpose, Signal condition) {
  for (const Signal conjunct : circuit.conjuncts(condition))
    derive({section, purpose}, ~conjunct);
}

bool Emitter::isUsedOnce(Signal signal) const {
  return uses[signal.gate()] == 1 && circuit[signal].kind != GateKind::Loop;
}

void Emitter::survey() {
  uses.resize(circuit.size());
  sections.resize(circuit.size());
  std::map<Section, Signals> rootsIn;
  for (const auto &[head, body] : roots) {
    rootsIn[head.section].push_back(body);
    ++uses[body.gate()];
  }
  for (const auto &[section, bodies] : rootsIn)
    for (const GateId id : circuit.cone(bodies)) {
      if (!sections[id])
        for (const Signal operand : circuit[id].operands)
          ++uses[operand.gate()];
      sections[id] = sections[id] ? Section::Always : section;
    }
}

Emitter::Head Emitter::auxiliary(Section section, std::optional<Term> name) {
  return {section, purposeIn(section),
          atom(gatePredicates.at(section), {name ? *name : Term::integer(++unnamedCount)})};
}

AtomLiteral Emitter::literalOf(Signal signal) {
  const GateId id = signal.gate();
  auto found = atoms.find(id);
  if (found == atoms.end()) {
    const auto name = suggestedNames.find(id);
    const Head head = auxiliary(
        *sections[id], name == suggestedNames.end() ? std::nullopt : std::optional(name->second));
    undefined.emplace_back(head, Signal::of(id));
    found = atoms.emplace(id, *head.atom).first;
  }
  return {found->second, signal.isNegated()};
}

void Emitter::emit(const Head &head, Signal body, bool isOwn) {
  std::vector<std::pair<Signal, bool>> ways{{body, isOwn}};
  while (!ways.empty()) {
    const auto [way, owned] = ways.back();
    ways.pop_back();
    const Gate &gate = circuit[way];
    const bool isOpen = owned && !way.isNegated();
    if (isOpen && gate.kind == GateKind::AtLeast) {
      emitSum(head, gate);
    } else if (isOpen && (gate.kind == GateKind::Or || gate.kind == GateKind::Loop)) {
      for (const Signal operand : gate.operands)
        ways.emplace_back(operand, isUsedOnce(operand));
    } else if (way != never) {
      emitConjunction(head, way, owned);
    }
  }
}

void Emitter::emitConjunction(const Head &head, Signal body, bool isOwn) {
  std::vector<AtomLiteral> literals;
  std::vector<std::pair<Signal, bool>> parts{{body, isOwn}};
  while (!parts.empty()) {
    const auto [part, owned] = parts.back();
    parts.pop_back();
    const Gate &gate = circuit[part];
    const std::size_t longest = part == body ? longestBody : longestNegatedDisjunction;
    if (owned && (part.isNegated() ? gate.kind == GateKind::Or && gate.operands.size() <= longest
                                   : gate.kind == GateKind::And))
      for (const Signal operand : gate.operands)
        parts.emplace_back(operand.negatedIf(part.isNegated()), isUsedOnce(operand));
    else if (part != always)
      literals.push_back(literalOf(part));
  }
  std::ranges::reverse(literals);

  std::size_t start = 0;
  for (; literals.size() - start > longestBody; start += longestBody) {
    const Head piece = auxiliary(head.section);
    const auto some = std::span(literals).subspan(start, longestBody);
    tabulator.add(piece, {some.begin(), some.end()});
    literals.push_back(positive(*piece.atom));
  }
  const auto rest = std::span(literals).subspan(start);
  tabulator.add(head, {rest.begin(), rest.end()});
}

void Emitter::emitSum(const Head &head, const Gate &sum) {
  std::vector<AtomLiteral> literals;
  for (const Signal operand : sum.operands)
    literals.push_back(literalOf(operand));
  const bool areAlike = std::ranges::all_of(literals, [&](const AtomLiteral &literal) {
    return !literal.negated && literal.atom.predicate() == literals.front().atom.predicate();
  });
  std::vector<Atom> counted;
  for (const AtomLiteral &literal : literals) {
    const Head standIn = areAlike ? Head{head.section, {}, literal.atom} : auxiliary(head.section);
    if (!areAlike)
      tabulator.add(standIn, {literal});
    counted.push_back(*standIn.atom);
  }
  tabulator.addSum(head, sum.bound, counted, sum.weights);
}

std::vector<Rule> Emitter::finish() {
  survey();
  for (const auto &[head, body] : roots)
    emit(head, body, isUsedOnce(body));
  for (std::size_t next = 0; next < undefined.size();) {
    const auto [head, gate] = undefined[next++];
    emit(head, gate, true);
  }
  return tabulator.finish();
}

} // namespace al2lp::ground
