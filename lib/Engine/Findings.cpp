#include "Engine/Findings.h"

#include "Engine/Merit.h"
#include "Support/Diagnostics.h"

#include <algorithm>

namespace al2lp::engine {
namespace {

void tighten(Bounds &bounds, const Bounds &more) {
  bounds.leastSteps = std::max(bounds.leastSteps, more.leastSteps);
  bounds.leastCost = std::max(bounds.leastCost, more.leastCost);
  if (more.enoughSteps)
    bounds.enoughSteps = std::min(*more.enoughSteps, bounds.enoughSteps.value_or(noPlan));
}

} // namespace

Targets targetsOf(const Scoring &scoring) {
  const std::vector<int> scores = scoring.values();
  return scoring.isOpen() && !scores.empty() ? Targets(scores.begin(), scores.end()) : Targets(1);
}

Targets openAmong(Targets targets, const Query &query, const Supervisor &supervisor) {
  const std::optional<Merit> best = supervisor.best();
  std::erase_if(targets, [&](std::optional<int> target) {
    return (best && best->score >= target) || rulesOut(supervisor.bounds(target), query);
  });
  return targets;
}

std::optional<int> nextAmong(const Targets &open, const Targets &all) {
  return open.back() == all.back() ? open.back() : open[open.size() / 2];
}

bool Findings::add(FoundPlan plan) {
  if (!beats(plan.merit, bestMerit(), query.quality))
    return false;
  if (isOptimal())
    throw InternalError("a plan beats one that was proved best");
  bestPlan = std::move(plan);
  requireAgreement();
  return true;
}

void Findings::add(const Bounds &bounds) {
  tighten(boundsByScore[bounds.score ? bounds.score : targets.back()], bounds);
  requireAgreement();
}

void Findings::add(Verdict verdict) {
  const int tooMany = query.maxSteps && verdict != Verdict::NoPlan ? *query.maxSteps + 1 : noPlan;
  if (verdict == Verdict::NoPlan || verdict == Verdict::NoPlanWithinSteps)
    add(Bounds{.leastSteps = tooMany, .score = targets.front()});
  if (verdict != Verdict::Optimal)
    return;
  const Merit merit = bestMerit().value();
  isSaidOptimal = true;
  if (const Targets higher = unmet(); !higher.empty())
    add(Bounds{.leastSteps = tooMany, .score = higher.front()});
  if (query.quality == Quality::Shortest)
    add(Bounds{.leastSteps = merit.steps, .score = merit.score});
}

std::optional<Merit> Findings::bestMerit() const {
  return bestPlan ? std::optional(bestPlan->merit) : std::nullopt;
}

Bounds Findings::boundsOf(std::optional<int> score) const {
  Bounds bounds{.score = score ? score : targets.back()};
  for (const auto &[least, proved] : boundsByScore)
    if (least <= bounds.score)
      tighten(bounds, proved);
  return bounds;
}

Targets Findings::unmet() const {
  return {bestPlan ? std::ranges::upper_bound(targets, bestPlan->merit.score) : targets.begin(),
          targets.end()};
}

bool Findings::isOptimal() const {
  if (isSaidOptimal || !bestPlan)
    return isSaidOptimal;
  if (const Targets higher = unmet(); !higher.empty() && !rulesOut(boundsOf(higher[0]), query))
    return false;
  const Merit &merit = bestPlan->merit;
  const Bounds bounds = boundsOf(merit.score);
  const Merit hope{bounds.leastSteps.value_or(0), bounds.leastCost, merit.score};
  return !beats(hope, merit, query.quality);
}

void Findings::requireAgreement() const {
  if (bestPlan && boundsOf(bestPlan->merit.score).leastSteps > bestPlan->merit.steps)
    throw InternalError("a plan is shorter than was proved possible");
}

} // namespace al2lp::engine
