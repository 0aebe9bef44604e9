// The program is run without constraints, and each rule for a function says what it gives:
//
//   f(X,V) :- body.      gains      gives(f(X),V,N) :- body.      as rule number N.

#include "Replay/Actions/Clash.h"

#include "IR/Predicates.h"
#include "Replay/Actions/Validation.h"
#include "Replay/Pipelines.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

const Name gives = Name::builtin("gives");
const Name givesAt = Name::builtin("givesAt");

struct Gift {
  /// 0 for a static function.
  int state;
  Assignment assignment;
  std::size_t rule;

  auto operator<=>(const Gift &) const = default;
};

SolverProgram tracedScript(const Problem &problem) {
  Program program = problem.program;
  for (std::size_t i = 0; i < problem.program.rules.size(); ++i) {
    Rule trace = problem.program.rules[i];
    const Function *function =
        trace.head ? problem.vocabulary.function(trace.head->term.name()) : nullptr;
    if (function == nullptr || function->kind == FunctionKind::Action ||
        function->predicate() != trace.head->predicate())
      continue;
    const Atom head = *trace.head;
    if (trace.choice) {
      for (const Atom &condition : trace.choice->conditions)
        trace.body.emplace_back(positive(condition));
      trace.body.emplace_back(positive(head));
      trace.choice.reset();
    }
    const Term subject = head.term.withArguments(head.arguments().first(function->domain.size()));
    trace.head->term =
        Term::symbol(function->kind == FunctionKind::Static ? gives : givesAt,
                     {subject, head.arguments().back(), Term::integer(static_cast<int>(i))});
    program.rules.push_back(std::move(trace));
  }
  program.timed.push_back({givesAt, 3});
  return pipelines::ofActions(std::move(program), {}, pipelines::Constraints::Dropped);
}

std::vector<Gift> giftsIn(Unrolling &unrolling) {
  std::vector<SolverAtom> atoms = unrolling.atoms({gives, 3});
  std::ranges::copy(unrolling.atoms({givesAt, 4}), std::back_inserter(atoms));
  std::vector<Gift> gifts;
  unrolling.solver.solve({}, [&](const Model &model) {
    for (const SolverAtom &atom : atoms)
      if (const auto arguments = atom.term.arguments(); model.isTrue(atom.literal))
        gifts.push_back({arguments.size() == 4 ? arguments[3].value() : 0,
                         {arguments[0], arguments[1]},
                         static_cast<std::size_t>(arguments[2].value())});
    return false;
  });
  std::ranges::sort(gifts);
  return gifts;
}

} // namespace

std::vector<Finding::Cause> findClash(const Problem &problem, const Answer &answer,
                                      std::size_t length) {
  const SolverProgram script = tracedScript(problem);
  Validation validation(script, answer, length);
  if (!validation.reach(length + 1))
    return {};
  const std::vector<Gift> gifts = giftsIn(validation.ground());
  const auto clash = std::ranges::adjacent_find(gifts, [](const Gift &one, const Gift &other) {
    return one.state == other.state && one.assignment.subject == other.assignment.subject &&
           one.assignment.value != other.assignment.value;
  });
  if (clash == gifts.end())
    return {};
  const Vocabulary &vocabulary = problem.vocabulary;
  const Term subject = clash->assignment.subject;
  std::vector<Finding::Cause> causes{
      {vocabulary.function(subject.name())->origin,
       fmt::format("`{}` would have two values", vocabulary.spell(subject))}};
  for (const Gift &gift : {clash[0], clash[1]})
    causes.push_back({problem.program.rules[gift.rule].origin,
                      fmt::format("this gives it `{}`", vocabulary.spell(gift.assignment.value))});
  return causes;
}

} // namespace al2lp
