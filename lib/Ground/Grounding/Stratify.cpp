#include "Ground/Grounding/Stratify.h"

#include "Support/Graph.h"

#include <utility>

namespace al2lp::ground {
namespace {

Cycles cyclesOf(const GroundProgram &program) {
  Graph dependencies(program.lastAtom + 1);
  for (const GroundRule &rule : program.rules)
    for (const GroundLiteral literal : rule.body)
      dependencies[rule.head].push_back(std::abs(literal));
  return Cycles(dependencies);
}

/// Gives each sum that chooses an atom a head of its own, so that a guess can join the body.
void separateSums(GroundProgram &program) {
  std::vector<GroundRule> choices;
  for (GroundRule &rule : program.rules)
    if (rule.isChoice && !rule.weights.empty()) {
      const GroundAtom reached = ++program.lastAtom;
      choices.push_back({.head = std::exchange(rule.head, reached), .body = {reached}});
      std::swap(rule.isChoice, choices.back().isChoice);
    }
  program.rules.insert(program.rules.end(), choices.begin(), choices.end());
}

} // namespace

std::vector<Guess> stratify(GroundProgram &program, const std::vector<bool> &free) {
  std::erase_if(program.rules, [&](const GroundRule &rule) { return free[rule.head]; });
  separateSums(program);
  const Cycles cycles = cyclesOf(program);
  const auto shareCycle = [&](const GroundRule &rule, GroundLiteral literal) {
    return cycles.componentOf[rule.head] == cycles.componentOf[std::abs(literal)];
  };

  std::vector<std::optional<Term>> nameOf(program.lastAtom + 1);
  std::vector<Term> nameOnCycle(cycles.members.size());
  for (const auto &[name, atom] : program.names)
    nameOf[atom] = nameOnCycle[cycles.componentOf[atom]] = name;

  std::vector<Guess> guesses;
  std::vector<GroundAtom> guessFor(program.lastAtom + 1);
  const auto guess = [&](GroundAtom atom) {
    if (guessFor[atom] != 0)
      return;
    guessFor[atom] = ++program.lastAtom;
    guesses.push_back({guessFor[atom], atom,
                       nameOf[atom].value_or(nameOnCycle[cycles.componentOf[atom]]),
                       nameOf[atom].has_value()});
  };
  for (const GroundRule &rule : program.rules) {
    if (rule.isChoice)
      guess(rule.head);
    for (const GroundLiteral literal : rule.body)
      if (literal < 0 && shareCycle(rule, literal))
        guess(-literal);
  }

  for (GroundRule &rule : program.rules) {
    // Only a positive literal on the cycle must wait for its derivation.
    for (GroundLiteral &literal : rule.body)
      if (const GroundAtom guessed = guessFor[std::abs(literal)];
          guessed != 0 && (literal < 0 || !shareCycle(rule, literal)))
        literal = literal < 0 ? -guessed : guessed;
    if (std::exchange(rule.isChoice, false))
      rule.body.push_back(guessFor[rule.head]);
  }
  return guesses;
}

} // namespace al2lp::ground
