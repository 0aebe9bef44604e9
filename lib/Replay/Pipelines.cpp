#include "Replay/Pipelines.h"

#include "IR/Builtins.h"
#include "Passes/RequireValid.h"
#include "Passes/SplitRules.h"
#include "Replay/Actions/FollowAnswer.h"
#include "Replay/Games/NextState.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::pipelines {
namespace {

/// A pass of the compiler, by its name, or a rewrite that only validation needs.
struct Step {
  std::string_view name;
  std::function<void(Program &)> rewrite = {};
  bool applies = true;
};

/// Returns the names of the steps that changed the program.
std::set<std::string_view> run(Compiled &compiled, std::initializer_list<Step> steps) {
  std::set<std::string_view> changers;
  for (const auto &[name, rewrite, applies] : steps) {
    if (!applies || (!rewrite && !findPass(name)->run(compiled.program, compiled.context)))
      continue;
    if (rewrite)
      rewrite(compiled.program);
    requireValid(verify(compiled.program), fmt::format("after the pass `{}` of a replay", name));
    changers.insert(name);
  }
  return changers;
}

/// The program with all its choices of actions, from which sizes are estimated.
Program modelOf(Compiled compiled) {
  run(compiled, {{"propagate-time"},
                 {"choose-shown"},
                 {"drop-unread-defaults", dropUnreadDefaults},
                 {"expand-functions"},
                 {"expand-actions"}});
  return std::move(compiled.program);
}

void showScores(Program &game) { game.shown = {{builtin::goal, 2}}; }
void showNothing(Program &program) { program.shown.clear(); }

} // namespace

SolverProgram ofActions(Program lowered, Claim claim, Constraints constraints) {
  Compiled compiled{std::move(lowered), {{.show = claim.shown.value_or(Shown::Actions)}}};
  // Even where the state is known, a chain of joins can take for ever unless it is split.
  const std::optional<Program> model = std::ranges::any_of(compiled.program.rules, hasLongJoin)
                                           ? std::optional(modelOf(compiled))
                                           : std::nullopt;
  const auto splitByModel = [&](Program &program) { splitHugeRules(program, *model); };
  run(compiled, {{"propagate-time"},
                 {"choose-shown"},
                 {"require-claimed-values", requireClaimedValues, claim.shown && claim.hasValues},
                 {"drop-unread-defaults", dropUnreadDefaults},
                 {"expand-functions"},
                 {"take-actions-from-plan", takeActionsFromPlan},
                 {"split-huge-rules", splitByModel, model.has_value()},
                 {"drop-constraints", dropConstraints, constraints == Constraints::Dropped},
                 {"stamp-time"},
                 {"separate-costs"},
                 {"rename"}});
  return SolverProgram(std::move(compiled));
}

Program stepwise(Program game) {
  Compiled compiled{std::move(game), {}};
  run(compiled, {{"derive-next-state", game_script::deriveNextState}});
  return std::move(compiled.program);
}

std::optional<Program> withoutProducts(Program stepwise) {
  Compiled compiled{std::move(stepwise), {}};
  const auto changers = run(compiled, {{"show-scores", showScores},
                                       {"propagate-time"},
                                       {"hoist-guards"},
                                       {"show-nothing", showNothing}});
  return changers.contains("hoist-guards") ? std::optional(std::move(compiled.program))
                                           : std::nullopt;
}

SolverProgram ofGame(Program stepwise, const PredicateSet &large, Owners &owners) {
  const auto onDemand = [&](Program &game) {
    const Owners unstamped = evaluateOnDemand(game, large);
    const PredicateSet timed = timedPredicates(game);
    for (const auto &[helper, owner] : unstamped)
      owners.emplace(Predicate{helper.name, helper.arity + (timed.contains(helper) ? 1 : 0)},
                     owner);
  };
  Compiled compiled{std::move(stepwise), {}};
  run(compiled, {{"evaluate-on-demand", onDemand},
                 {"require-score"},
                 {"propagate-time"},
                 {"stamp-time"},
                 {"rename"}});
  return SolverProgram(std::move(compiled));
}

} // namespace al2lp::pipelines
