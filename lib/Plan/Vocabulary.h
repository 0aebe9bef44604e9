#pragma once

#include "IR/Program.h"
#include "Plan/Plan.h"
#include "Support/Spelling.h"

namespace al2lp {

enum class SourceSyntax : std::uint8_t { Fal, Kif, Infix };

/// What it takes to read and write the plans of one program.
class Vocabulary {
public:
  Vocabulary(const Program &lowered, SourceSyntax syntax);

  [[nodiscard]] SourceSyntax syntax() const { return notation; }
  [[nodiscard]] bool isGame() const { return !players.empty(); }
  [[nodiscard]] bool isTimeless() const { return timeless; }
  [[nodiscard]] const std::vector<Term> &roles() const { return players; }
  [[nodiscard]] const std::vector<Function> &functions() const { return declared; }
  /// Null if there is none of that name.
  [[nodiscard]] const Function *function(Name name) const;

  /// Sorts a step's actions, and a game's moves by their roles.
  void putInOrder(Assignments &step) const;

  [[nodiscard]] std::string spell(Term term) const;
  /// `f(1)=a`, `f(1)` or `not f(1)`; for a game, the fluent.
  [[nodiscard]] std::string spellValue(const Assignment &assignment) const;
  /// A step as a plan file has it: for a game, the moves without their roles.
  [[nodiscard]] std::vector<std::string> spellActions(const Assignments &step) const;
  /// A step as a phrase.
  [[nodiscard]] std::string describe(const Assignments &step) const;

private:
  SourceSyntax notation;
  bool timeless;
  std::vector<Term> players;
  std::vector<Function> declared;
  std::unordered_map<Name, std::size_t> positions;
};

} // namespace al2lp
