#pragma once

#include "Ground/Circuit/LoopCheck.h"
#include "Ground/Task/Task.h"
#include "Support/Diagnostics.h"

#include <TaskParser.h>

namespace al2lp::ground {

using Syntax = grammar::TaskParser;

/// Keeps the names that task text has declared so far, and builds its formulas in the task's
/// circuit. What it cannot read is reported, and stands as false.
class FormulaReader {
public:
  FormulaReader(Task &task, Diagnostics &diagnostics) : task(task), diagnostics(diagnostics) {}

  Term read(Syntax::TermContext *term);

  AtomIndex declareAtom(Syntax::TermContext *name);
  void declareChoice(Syntax::TermContext *name);
  /// Makes the atoms and then the choices the first gates. It comes before any of the following.
  void closeInputs();

  void define(Syntax::DefinitionContext *definition);
  void define(Syntax::FixpointContext *fixpoint);

  Signal read(Syntax::FormulaContext *formula);
  Signal lookUp(Syntax::TermContext *name);
  std::optional<AtomIndex> readAtom(Syntax::TermContext *name);

private:
  struct Declaration {
    Signal signal;
    SourceRange range;
  };

  /// A label such as `D1` is kept as a variable, which no other name is.
  Term nameOf(Syntax::ReferenceContext *reference);
  void declare(Term name, Signal signal, SourceRange range);
  void declareDerived(Syntax::ReferenceContext *reference, Signal signal);

  Signal lookUp(Term name, SourceRange range);
  void reportUndeclared(Term name, SourceRange range, std::string_view kind);
  Signal read(Syntax::ConjunctionContext *conjunction);
  Signal read(Syntax::OperandContext *operand);
  Signal read(Syntax::SumContext *sum);
  /// The same, for what a gate reads.
  template <class Context> Signal readOperand(Context *operand);

  Task &task;
  Diagnostics &diagnostics;
  std::unordered_map<Term, Declaration> declarations;
  /// While a fixpoint is read.
  std::optional<LoopCheck> loop;
};

} // namespace al2lp::ground
