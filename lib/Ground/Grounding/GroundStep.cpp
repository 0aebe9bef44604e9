#include "Ground/Grounding/GroundStep.h"

#include "Backend/NameTable.h"

#include <algorithm>

namespace al2lp::ground {
namespace {

bool isQuickToGround(const Program &program, Ledger &ledger) {
  std::size_t timedRules = 0;
  std::size_t aggregates = 0;
  std::size_t longestBody = 0;
  for (const Rule &rule : program.rules) {
    longestBody = std::max(longestBody, rule.body.size());
    timedRules += rule.section != Section::Static && !rule.isFact() && rule.head ? 1 : 0;
    for (const Literal &literal : rule.body)
      aggregates += std::holds_alternative<Aggregate>(literal) ? 1 : 0;
  }
  return ledger.allows(limit::bodyLength, longestBody) &&
         ledger.allows(limit::timedRules, timedRules) &&
         ledger.allows(limit::aggregates, aggregates) &&
         ledger.allows(limit::rules,
                       std::ranges::count_if(program.rules, std::not_fn(&Rule::isFact)));
}

void noteRefusal(GroundRefusal refusal, const StepLimits &limits, Ledger &ledger) {
  switch (refusal) {
  case GroundRefusal::TooManyRules:
    return ledger.passed(limits.groundRules);
  case GroundRefusal::TooManyChoices:
    return ledger.passed(limits.choices);
  case GroundRefusal::TooMuchWork:
    return ledger.passed(limits.joining);
  case GroundRefusal::HugeAtom:
    return ledger.stoodDown("a ground atom has too many parts");
  case GroundRefusal::Disjunction:
    return ledger.stoodDown("a sum depends on itself in a way that needs a disjunction");
  }
}

std::size_t amountOf(const Limit &limit) { return static_cast<std::size_t>(limit.amount); }

} // namespace

GroundAtom GroundStep::find(Layer layer, Term name) {
  const auto found = layers[layer].find(name);
  return found == layers[layer].end() ? 0 : found->second;
}

GroundAtom GroundStep::only(Layer layer) {
  return layers[layer].empty() ? 0 : layers[layer].begin()->second;
}

std::optional<GroundStep> groundStep(const Program &expanded, const StepLimits &limits,
                                     Ledger &ledger) {
  if (!isQuickToGround(expanded, ledger))
    return std::nullopt;
  Layers layers = layersOf(expanded);
  const NameTable names(layers.program);
  names.apply(layers.program);
  auto result = groundProgram(
      std::move(layers.program),
      {amountOf(limits.groundRules), amountOf(limits.choices), amountOf(limits.joining)},
      ledger.onWork);
  if (const auto *refusal = std::get_if<GroundRefusal>(&result)) {
    noteRefusal(*refusal, limits, ledger);
    return std::nullopt;
  }

  GroundStep step{std::get<GroundProgram>(std::move(result)), {}, {}};
  const auto read = [&](Term spelled) {
    const auto found = layers.meanings.find(spelled.name());
    const Term term = names.readAtom(spelled).term;
    return found == layers.meanings.end()
               ? std::pair(Layer::Static, term)
               : std::pair(found->second.layer, Term::symbol(found->second.name, term.arguments()));
  };
  std::vector<bool> free(step.program.lastAtom + 1);
  for (const auto &[spelled, number] : step.program.names)
    if (layers.meanings.contains(spelled.name())) {
      const auto [layer, name] = read(spelled);
      step.layers[layer].emplace(name, number);
      free[number] = layer == Layer::Carried || layer == Layer::Does || layer == Layer::Acting;
    }
  for (Guess guess : stratify(step.program, free)) {
    const auto [layer, name] = read(guess.name);
    guess.name = name;
    if (guess.ownsName && layer != Layer::Static)
      step.layers[layer][name] = guess.guessed;
    step.choices.push_back({guess, layer});
  }
  return step;
}

} // namespace al2lp::ground
