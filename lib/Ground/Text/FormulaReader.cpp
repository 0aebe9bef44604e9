#include "Ground/Text/FormulaReader.h"

#include "Ground/Task/TaskVerifier.h"
#include "IR/Text.h"
#include "IR/TextTokens.h"
#include "Support/Catalogue/Task.h"
#include "Support/DiagnosticPrinter.h"
#include "Support/Spelling.h"

#include <ranges>

namespace al2lp::ground {

using syntax::rangeOf;

Term FormulaReader::read(Syntax::TermContext *term) {
  if (auto *integer = term->integer())
    return Term::integer(tokens::readInteger(integer, diagnostics));
  std::vector<Term> arguments;
  for (auto *argument : term->term())
    arguments.push_back(read(argument));
  return Term::symbol(tokens::readName(term), arguments);
}

Term FormulaReader::nameOf(Syntax::ReferenceContext *reference) {
  auto *label = reference->Label();
  return label ? Term::variable(syntax::textOf(label)) : read(reference->term());
}

void FormulaReader::declare(Term name, Signal signal, SourceRange range) {
  if (const auto [entry, isNew] = declarations.try_emplace(name, signal, range); !isNew)
    diagnostics.report(diag::taskRepeated, range, al2lp::toText(name))
        .note(entry->second.range, "it is first declared here");
}

AtomIndex FormulaReader::declareAtom(Syntax::TermContext *name) {
  const AtomIndex atom = task.atoms.size();
  task.atoms.push_back({read(name)});
  declare(task.atoms.back().name, signalOf(atom), rangeOf(name));
  return atom;
}

void FormulaReader::declareChoice(Syntax::TermContext *name) {
  task.choices.push_back(read(name));
  declare(task.choices.back(), never, rangeOf(name));
}

void FormulaReader::closeInputs() {
  task.circuit = Circuit(task.atoms.size() + task.choices.size());
  for (std::size_t choice = 0; choice < task.choices.size(); ++choice)
    declarations.at(task.choices[choice]).signal = signalOfChoice(task, choice);
}

void FormulaReader::declareDerived(Syntax::ReferenceContext *reference, Signal signal) {
  const Term name = nameOf(reference);
  declare(name, signal, rangeOf(reference));
  if (!name.isVariable())
    task.names.emplace_back(name, signal);
}

void FormulaReader::define(Syntax::DefinitionContext *definition) {
  declareDerived(definition->reference(), read(definition->formula()));
}

template <class Context> Signal FormulaReader::readOperand(Context *operand) {
  const Signal signal = read(operand);
  if (!loop || !loop->negatesAnUnknown({&signal, 1}))
    return signal;
  diagnostics.report(diag::taskInvalid, rangeOf(operand), negatedRecursion);
  return never;
}

void FormulaReader::define(Syntax::FixpointContext *fixpoint) {
  loop.emplace(task.circuit, static_cast<GateId>(task.circuit.size()));
  task.circuit.addLoop(fixpoint->unknowns.size(), [&](const Signals &unknowns) {
    for (std::size_t i = 0; i < unknowns.size(); ++i)
      declareDerived(fixpoint->unknowns[i]->reference(), unknowns[i]);
    for (auto *helper : fixpoint->helpers)
      define(helper);
    Signals definitions;
    for (auto *unknown : fixpoint->unknowns)
      definitions.push_back(readOperand(unknown->formula()));
    return definitions;
  });
  loop.reset();
}

void FormulaReader::reportUndeclared(Term name, SourceRange range, std::string_view kind) {
  const std::string written = al2lp::toText(name);
  // One sentence may have any number of them, and each suggestion goes through all names.
  if (diagnostics.errorCount() > shownErrorLimit)
    return;
  Diagnostic &error = diagnostics.report(diag::taskUndeclared, range, written, kind);
  auto known = declarations | std::views::keys |
               std::views::transform([](Term other) { return al2lp::toText(other); }) |
               std::ranges::to<std::vector>();
  std::ranges::sort(known);
  const std::vector<std::string_view> candidates(known.begin(), known.end());
  if (const auto nearest = nearestSpelling(written, candidates); nearest && *nearest != written)
    error.note({}, fmt::format("did you mean `{}`?", *nearest));
}

Signal FormulaReader::lookUp(Term name, SourceRange range) {
  if (const auto found = declarations.find(name); found != declarations.end())
    return found->second.signal;
  reportUndeclared(name, range, "declared");
  return never;
}

Signal FormulaReader::lookUp(Syntax::TermContext *name) {
  return lookUp(read(name), rangeOf(name));
}

std::optional<AtomIndex> FormulaReader::readAtom(Syntax::TermContext *name) {
  const Term term = read(name);
  if (const auto found = declarations.find(term); found != declarations.end())
    if (const auto atom = atomOf(task, found->second.signal);
        atom && task.atoms[*atom].name == term)
      return atom;
  reportUndeclared(term, rangeOf(name), "declared as an atom");
  return std::nullopt;
}

Signal FormulaReader::read(Syntax::FormulaContext *formula) {
  const auto parts = formula->conjunction();
  if (parts.size() == 1)
    return read(parts.front());
  Signals operands;
  for (auto *part : parts)
    operands.push_back(readOperand(part));
  return task.circuit.any(std::move(operands));
}

Signal FormulaReader::read(Syntax::ConjunctionContext *conjunction) {
  const auto parts = conjunction->operand();
  if (parts.size() == 1)
    return read(parts.front());
  Signals operands;
  for (auto *part : parts)
    operands.push_back(readOperand(part));
  return task.circuit.all(std::move(operands));
}

Signal FormulaReader::read(Syntax::OperandContext *operand) {
  Signal signal = operand->True() ? always : never;
  if (auto *reference = operand->reference())
    signal = lookUp(nameOf(reference), rangeOf(reference));
  else if (auto *formula = operand->formula())
    signal = read(formula);
  else if (auto *sum = operand->sum())
    signal = read(sum);
  return signal.negatedIf(operand->Not() != nullptr);
}

Signal FormulaReader::read(Syntax::SumContext *sum) {
  Signals operands;
  std::vector<int> weights;
  for (auto *summand : sum->summand()) {
    operands.push_back(readOperand(summand->operand()));
    auto *weight = summand->Integer();
    weights.push_back(weight ? tokens::readInteger(weight, diagnostics) : 1);
  }
  return task.circuit.atLeast(tokens::readInteger(sum->integer(), diagnostics), operands, weights);
}

} // namespace al2lp::ground
