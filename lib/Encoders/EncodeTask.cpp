#include "Encoders/EncodeTask.h"

#include "Encoders/EncodeGuidance.h"
#include "Encoders/ExistsStep.h"
#include "Encoders/Horizons.h"
#include "Ground/Heuristics/Clock.h"
#include "IR/Builtins.h"
#include "IR/Predicates.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::ground {
namespace {

/// What only the source's rules can say, if anything.
std::optional<std::string_view> needForSource(const Task &task, const Program &program) {
  if (task.level == Level::TransitionSystem)
    return "there are no operators";
  if (task.objective.hasCosts)
    return "they state the costs";
  const PredicateSet timed = timedPredicates(program);
  if (std::ranges::any_of(program.shown, [&](Predicate shown) {
        return shown.name != builtin::does && timed.contains(shown);
      }))
    return "they derive what is shown";
  return std::nullopt;
}

bool isSourceSmaller(Task &task, Transition &transition, const Origin &origin) {
  Signals roots = transition.next();
  roots.insert(roots.end(), {transition.applies(), task.objective.goal, task.valid});
  return !origin.actionsReachALoop &&
         origin.wires * 3 < task.circuit.wires(task.circuit.cone(roots)) * 2;
}

/// Keeps the static rules if an answer shows any of their atoms.
void dropReplacedRules(Program &program) {
  const bool showsStatics = std::ranges::any_of(
      program.shown, [](Predicate shown) { return shown.name != builtin::does; });
  std::erase_if(program.rules, [&](const Rule &rule) {
    return !showsStatics || rule.section != Section::Static || rule.isConstraint();
  });
  program.timed.clear();
}

std::optional<int> boundFromClock(Task &task, Ledger &ledger) {
  const Phase phase(ledger, "clock");
  const std::optional<int> bound = longestPlan(task, ledger);
  if (bound)
    ledger.found(fmt::format("a plan has at most {} steps", *bound));
  return bound;
}

/// An exists-step, if one is allowed and is likely to pay.
std::optional<Transition> chooseExistsStep(Task &task, const std::vector<States> &samples,
                                           EncodingRequest request,
                                           std::optional<std::string_view> need, Ledger &ledger) {
  const Phase phase(ledger, "exists-step");
  if (request.promise != PlanPromise::Any)
    ledger.stoodDown("it keeps only solvability");
  else if (need)
    ledger.stoodDown(fmt::format("the source's rules stay, as {}", *need));
  else if (!request.eager && !existsStepMayPay(task, samples))
    ledger.stoodDown("in random walks, states offer few actions or few of them commute");
  else
    return existsStepOf(task, ledger);
  return std::nullopt;
}

Encoding declareUnsolvable(Program &program) {
  program.rules = {{.note = Name("Proved: no plan reaches the goal.")}};
  program.timed.clear();
  program.minimized.clear();
  program.remarks.emplace_back("There is no plan of any length.");
  return {.provedBound = 0};
}

void write(Task &task, Transition transition, const Origin &origin, const Guidance &guidance,
           Program &program) {
  if (!transition.isInSource())
    dropReplacedRules(program);
  NameSupply names(program);
  Encoder encoder(task, transition, origin, names);
  encodeGuidance(guidance, encoder);
  std::ranges::move(encoder.finish(), std::back_inserter(program.rules));
  std::ranges::replace(program.shown, Predicate{builtin::does, 2}, encoder.shown());
}

/// Returns the lengths at which the goal is asked for.
std::set<int> writeWithHorizons(Task &task, const Origin &origin, const Guidance &guidance,
                                std::optional<int> longest, Program &program) {
  // A game's rules already end the play there.
  if (task.policy != ActionPolicy::OnePerRole)
    forbidLeavingTheGoal(task);
  allowWaitingAtTheGoal(task);
  write(task, Transition::ofOneAction(task), origin, guidance, program);
  std::set<int> lengths = geometricHorizons(longest);
  NameSupply names(program);
  std::ranges::move(askOnlyAt(lengths, names), std::back_inserter(program.rules));
  return lengths;
}

} // namespace

Encoding encodeTask(Task &task, TaskContext &context, const Origin &origin, EncodingRequest request,
                    Program &program) {
  if (task.objective.goal == never)
    return declareUnsolvable(program);
  Ledger &ledger = *context.ledger;
  Encoding encoding{.kept = request.promise, .provedBound = boundFromClock(task, ledger)};
  const Phase phase(ledger, "encoding");

  const std::vector<States> &samples = context.samplesOf(task);
  const std::optional<std::string_view> need = needForSource(task, program);
  if (std::optional<Transition> step = chooseExistsStep(task, samples, request, need, ledger)) {
    ledger.found(fmt::format("an exists-step of {} slots", step->slotCount()));
    write(task, std::move(*step), origin, {}, program);
    encoding.isExistsStep = true;
    return encoding;
  }

  const Guidance guidance = findGuidance(task, samples, request.promise, ledger);
  if (guidance.distances.initial == unreachable)
    return declareUnsolvable(program);
  Transition transition = Transition::ofOneAction(task);
  if (need || isSourceSmaller(task, transition, origin)) {
    ledger.found(fmt::format("the source's rules stay, as {}", need.value_or("they are smaller")));
    transition.standForSource();
  } else if (request.promise == PlanPromise::Any &&
             std::ranges::none_of(task.operators, &Operator::isIdle)) {
    ledger.found("one operator a step, with geometric horizons");
    encoding.askedLengths =
        writeWithHorizons(task, origin, guidance, encoding.provedBound, program);
    return encoding;
  } else {
    ledger.found("one operator a step");
  }
  write(task, std::move(transition), origin, guidance, program);
  if (request.promise != PlanPromise::Every)
    encoding.kept = guidance.losesShortestPlans ? PlanPromise::OneShortest : PlanPromise::Shortest;
  return encoding;
}

} // namespace al2lp::ground
