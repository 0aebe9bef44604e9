// Removes an argument that each rule of its predicate lets range over one static set, whatever else
// holds, and tests that set where the predicate is read:
//
//   safe(X,Y) :- cell(X), calm(Y).  win :- at(X), safe(X,1).      become
//   safe(Y) :- calm(Y).             win :- at(X), safe(1), cell(X).
//
// The predicate is the product of the set and the shorter predicate.

#include "Analysis/DependencyGraph.h"
#include "Analysis/Interface.h"
#include "IR/Edit.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Passes/Common/Reshaper.h"
#include "Passes/Pass.h"

#include <algorithm>

namespace al2lp {
namespace {

class Hoister {
public:
  explicit Hoister(Program &program)
      : program(program), graph(program), interface(program), reshaper(program) {
    const PredicateSet timed = timedPredicates(program);
    for (const Predicate predicate : graph.predicates())
      if (predicate.arity == 1 && !timed.contains(predicate))
        sets.insert(predicate);
    for (std::size_t index = 0; index < program.rules.size(); ++index)
      noteReads(index);
  }

  /// Dependencies go first, since hoisting from one predicate may free an argument of the next.
  bool run() {
    for (const std::vector<Predicate> &component : graph.components())
      if (const Predicate predicate = component.front(); canChange(predicate))
        hoistFrom(predicate);
    return reshaper.hasChanged();
  }

private:
  void noteReads(std::size_t index) {
    const Rule &rule = program.rules[index];
    const auto fix = [&](const Atom &atom) { fixed.insert(atom.predicate()); };
    if (rule.choice)
      forEachAtom(Rule{.head = rule.head, .choice = rule.choice}, fix);
    for (const Literal &literal : rule.body) {
      const Atom *read = positiveAtom(literal);
      if (read == nullptr)
        forEachAtom(literal, fix);
      else if (auto &rules = readers[read->predicate()]; rules.empty() || rules.back() != index)
        rules.push_back(index);
    }
  }

  [[nodiscard]] bool canChange(Predicate predicate) const {
    return !sets.contains(predicate) && !fixed.contains(predicate) &&
           !graph.isRecursive(predicate) && !interface.contains(predicate) &&
           !graph.rulesFor(predicate).empty();
  }

  /// The set that alone restricts that argument of the rule's head.
  [[nodiscard]] std::optional<Name> guardOf(const Rule &rule, std::size_t index) const {
    const Term variable = rule.head->arguments()[index];
    if (!variable.isVariable() || occurrences(variable, rule) != 2)
      return {};
    for (const Literal &literal : rule.body)
      if (const Atom *read = positiveAtom(literal);
          read != nullptr && sets.contains(read->predicate()) && read->arguments()[0] == variable)
        return read->term.name();
    return {};
  }

  void hoistFrom(Predicate predicate) {
    const std::span<const std::size_t> rules = graph.rulesFor(predicate);
    std::vector<std::optional<Name>> guards;
    for (std::size_t index = 0; index < predicate.arity; ++index) {
      const auto guard = guardOf(program.rules[rules.front()], index);
      const bool isCommon = guard && std::ranges::all_of(rules, [&](std::size_t rule) {
                              return guardOf(program.rules[rule], index) == guard;
                            });
      guards.push_back(isCommon ? guard : std::nullopt);
    }
    if (std::ranges::none_of(guards, &std::optional<Name>::has_value))
      return;
    for (const std::size_t index : rules) {
      Rule &rule = program.rules[index];
      for (const Literal &test : shorten(*rule.head, guards))
        std::erase(rule.body, test);
    }
    for (const std::size_t index : readers[predicate])
      addTests(program.rules[index], predicate, guards);
  }

  void addTests(Rule &rule, Predicate predicate, std::span<const std::optional<Name>> guards) {
    std::vector<Literal> body;
    const auto add = [&](const Literal &literal) { addOnce(body, literal); };
    for (Literal &literal : rule.body) {
      auto *read = std::get_if<AtomLiteral>(&literal);
      if (read != nullptr && read->atom.predicate() == predicate)
        std::ranges::for_each(shorten(read->atom, guards), add);
      add(literal);
    }
    rule.body = std::move(body);
  }

  /// Takes the guarded arguments out of an atom, and returns their tests.
  std::vector<Literal> shorten(Atom &wide, std::span<const std::optional<Name>> guards) {
    std::vector<Literal> tests;
    std::vector<Term> kept;
    for (std::size_t index = 0; index < guards.size(); ++index)
      if (guards[index])
        tests.emplace_back(positive(atom(*guards[index], {wide.arguments()[index]})));
      else
        kept.push_back(wide.arguments()[index]);
    wide = reshaper.shorten(wide, kept);
    return tests;
  }

  Program &program;
  const DependencyGraph graph;
  const Interface interface;
  Reshaper reshaper;
  PredicateSet sets;
  /// The predicates that stand somewhere a test cannot be added beside them.
  PredicateSet fixed;
  std::unordered_map<Predicate, std::vector<std::size_t>> readers;
};

} // namespace

bool hoistGuards(Program &program, PassContext & /*context*/) {
  // The rules for actions name only the interface, so they need not be there yet.
  const bool isPlain = program.stage == Stage::Expanded ||
                       (program.stage == Stage::Sectioned && program.functions.empty());
  return isPlain && Hoister(program).run();
}

} // namespace al2lp
