#pragma once

#include "Encoders/Tabulator.h"
#include "Ground/Circuit/Circuit.h"

namespace al2lp::ground {

/// Turns signals back into rules. A gate that is used once becomes part of its user's rule, and
/// any other gets an atom, in the narrowest section that all its users can read.
class Emitter {
public:
  using Head = Tabulator::Head;

  Emitter(const Circuit &circuit, NameSupply &names);

  /// Says which atom an input is.
  void bind(Signal input, Atom atom) { atoms.emplace(input.gate(), atom); }
  /// Offers a name for a gate, should it get an atom.
  void suggestName(Signal signal, Term name);

  void derive(const Head &head, Signal body) { roots.emplace_back(head, body); }
  void require(Section section, const Purpose &purpose, Signal condition);

  std::vector<Rule> finish();

private:
  void survey();
  [[nodiscard]] bool isUsedOnce(Signal signal) const;
  /// `isOwn` says that the body's gate has no other user, so that it needs no atom.
  void emit(const Head &head, Signal body, bool isOwn);
  void emitConjunction(const Head &head, Signal body, bool isOwn);
  void emitSum(const Head &head, const Gate &sum);
  AtomLiteral literalOf(Signal signal);
  /// The head of a rule for a new atom. Without a name it gets a number.
  Head auxiliary(Section section, std::optional<Term> name = {});

  const Circuit &circuit;
  Tabulator tabulator;
  std::map<Section, Name> gatePredicates;
  std::vector<std::pair<Head, Signal>> roots;
  std::unordered_map<GateId, Atom> atoms;
  std::unordered_map<GateId, Term> suggestedNames;
  std::vector<std::uint32_t> uses;
  std::vector<std::optional<Section>> sections;
  std::vector<std::pair<Head, Signal>> undefined;
  int unnamedCount = 0;
};

} // namespace al2lp::ground
