#include "Backend/NameTable.h"

#include "Backend/Identifier.h"
#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"

#include <map>
#include <set>

namespace al2lp {
namespace {

bool isFine(Name name) { return !name.isBuiltin() && symbolIdentifier(name.text()) == name.text(); }

/// The spelling that users rely on, for a builtin that is shown.
std::optional<Name> promisedSpelling(Name name) {
  if (name == builtin::does || name == builtin::numberedDoes)
    return Name(builtin::does.text());
  if (name == builtin::value || name == builtin::valueAt)
    return Name(builtin::value.text());
  return name == builtin::holds ? std::optional(Name(name.text())) : std::nullopt;
}

template <class Key>
Name lookUp(const std::unordered_map<Key, Name> &table, const Key &key, Name unchanged) {
  const auto found = table.find(key);
  return found == table.end() ? unchanged : found->second;
}

Term respell(Term term, const std::unordered_map<Name, Name> &table) {
  if (table.empty() || term.isInteger() || term.isVariable())
    return term;
  term = mapArguments(term, [&](Term argument) { return respell(argument, table); });
  const auto found = term.isSymbol() ? table.find(term.name()) : table.end();
  return found == table.end() ? term : Term::symbol(found->second, term.arguments());
}

void spellVariables(Rule &rule) {
  NameSupply names;
  std::vector<std::pair<Term, std::string>> unfit;
  for (const Term variable : variablesOf(rule)) {
    std::string spelling = variableIdentifier(variable.name().text());
    if (spelling == variable.name().text() && !variable.name().isBuiltin())
      names.reserve(variable.name());
    else
      unfit.emplace_back(variable, std::move(spelling));
  }
  Substitution respelled;
  for (const auto &[variable, spelling] : unfit)
    respelled.emplace(variable, Term::variable(names.fresh(spelling)));
  if (!respelled.empty())
    substitute(rule, respelled);
}

} // namespace

NameTable::NameTable(const Program &program, std::span<const Name> captured) {
  spellSymbols(program, captured);
  spellPredicates(program);
}

void NameTable::spellSymbols(const Program &program, std::span<const Name> captured) {
  std::unordered_set<Name> used{builtin::now.name()};
  for (const Rule &rule : program.rules)
    forEachTerm(rule, [&](Term outer) {
      forEachSubterm(outer, [&](Term term) {
        if (term.isSymbol())
          used.insert(term.name());
      });
    });

  NameSupply names;
  for (const Name name : captured)
    names.reserve(name);
  std::set<Name> unfit;
  for (const Name name : used) {
    if (!isFine(name) || !names.isFree(name))
      unfit.insert(name);
    names.reserve(name);
  }
  for (const Name name : unfit) {
    const Name spelling = names.fresh(symbolIdentifier(name.text()));
    symbols.emplace(name, spelling);
    sourceSymbols.emplace(spelling, name);
    if (!name.isBuiltin())
      changed.emplace_back(name, spelling);
  }
}

void NameTable::spellPredicates(const Program &program) {
  std::unordered_set<Predicate> used(program.shown.begin(), program.shown.end());
  for (const Rule &rule : program.rules)
    forEachAtom(rule, [&](const Atom &atom) { used.insert(atom.predicate()); });

  std::map<std::size_t, NameSupply> namesByArity;
  const auto assign = [&](Predicate predicate, Name spelling) {
    namesByArity[predicate.arity].reserve(spelling);
    predicates.emplace(predicate, spelling);
    sourcePredicates.emplace(Predicate{spelling, predicate.arity}, predicate.name);
  };
  namesByArity[1].reserve(Name("query"));
  // A reader of the answers takes these for ours, whether or not this program has them.
  namesByArity[3].reserve(Name(builtin::does.text()));
  for (const Predicate predicate : program.shown)
    if (const auto spelling = promisedSpelling(predicate.name))
      assign(predicate, *spelling);

  std::set<Predicate> unfit;
  for (const Predicate predicate : used) {
    NameSupply &names = namesByArity[predicate.arity];
    if (isFine(predicate.name) && names.isFree(predicate.name))
      names.reserve(predicate.name);
    else if (!predicates.contains(predicate))
      unfit.insert(predicate);
  }
  for (const Predicate predicate : unfit)
    assign(predicate, namesByArity[predicate.arity].fresh(symbolIdentifier(predicate.name.text())));
}

void NameTable::apply(Program &program) const {
  for (Rule &rule : program.rules) {
    spellVariables(rule);
    if (!symbols.empty())
      rewriteTerms(rule, [&](Term term) { return spell(term); });
    rewriteAtoms(rule, [&](Atom &atom) {
      if (const auto found = predicates.find(atom.predicate()); found != predicates.end())
        atom.term = Term::symbol(found->second, atom.arguments());
    });
  }
  for (auto *listed : {&program.timed, &program.shown, &program.minimized})
    for (Predicate &predicate : *listed)
      predicate = spell(predicate);
}

Term NameTable::spell(Term term) const { return respell(term, symbols); }

Predicate NameTable::spell(Predicate predicate) const {
  return {lookUp(predicates, predicate, predicate.name), predicate.arity};
}

Atom NameTable::spell(const Atom &atom) const {
  const Term spelled = mapArguments(atom.term, [&](Term argument) { return spell(argument); });
  return {Term::symbol(spell(atom.predicate()).name, spelled.arguments()), atom.primed};
}

Atom NameTable::readAtom(Term spelled) const {
  const Name name = lookUp(sourcePredicates, Atom{spelled}.predicate(), spelled.name());
  return atom(name, mapArguments(spelled, [&](Term argument) {
                      return respell(argument, sourceSymbols);
                    }).arguments());
}

} // namespace al2lp
