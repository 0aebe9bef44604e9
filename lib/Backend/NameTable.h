#pragma once

#include "IR/Program.h"

#include <unordered_map>

namespace al2lp {

/// Spells a program's names so that no solver rejects or captures them, and reads them back.
/// Different names never merge, and a name that is fine stays as its author wrote it.
class NameTable {
public:
  NameTable() = default;
  /// `captured` lists the constants that the output defines, such as `imax`.
  explicit NameTable(const Program &program, std::span<const Name> captured = {});

  /// Respells every predicate, symbol and variable.
  void apply(Program &program) const;
  [[nodiscard]] Term spell(Term term) const;
  [[nodiscard]] Atom spell(const Atom &atom) const;
  [[nodiscard]] Predicate spell(Predicate predicate) const;

  /// The atom that the solver's spelling stands for. `does` and `value` come back as
  /// `builtin::does` and `builtin::value`, unless the program has `numberedDoes` or `valueAt`
  /// at that arity.

  [[nodiscard]] Atom readAtom(Term spelled) const;

  /// The authors' constants and function symbols that changed, each with its new spelling.
  [[nodiscard]] const std::vector<std::pair<Name, Name>> &changedSymbols() const { return changed; }

private:
  void spellSymbols(const Program &program, std::span<const Name> captured);
  void spellPredicates(const Program &program);

  /// These hold only what changes.
  std::unordered_map<Name, Name> symbols;
  std::unordered_map<Name, Name> sourceSymbols;
  std::unordered_map<Predicate, Name> predicates;
  std::unordered_map<Predicate, Name> sourcePredicates;
  std::vector<std::pair<Name, Name>> changed;
};

} // namespace al2lp
