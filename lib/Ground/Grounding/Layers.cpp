#include "Ground/Grounding/Layers.h"

#include "Analysis/DependencyGraph.h"
#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Walk.h"

#include <algorithm>
#include <map>

namespace al2lp::ground {
namespace {

/// What a state inherits, and whatever else the way into it settles but the rest does not decide.
PredicateSet carriedPredicates(const Program &program, const PredicateSet &settled) {
  PredicateSet carried = inheritedPredicates(program);
  Program withinState;
  std::ranges::copy_if(program.rules, std::back_inserter(withinState.rules), [&](const Rule &rule) {
    return rule.head && settled.contains(rule.head->predicate()) &&
           !carried.contains(rule.head->predicate());
  });
  const DependencyGraph graph(withinState);
  carried.merge(headsWhere(withinState, [&](const Rule &rule) {
    return rule.choice || graph.isUnstratified(rule.head->predicate());
  }));
  return carried;
}

/// The constraint that a choice's bounds stand for, if it has any.
std::optional<Rule> boundsOf(const Rule &rule) {
  if (!rule.choice || (!rule.choice->lower && !rule.choice->upper))
    return std::nullopt;
  const auto asTerm = [](std::optional<int> bound) {
    return bound ? std::optional(Term::integer(*bound)) : std::nullopt;
  };
  Rule bounds{.section = rule.section, .body = rule.body};
  bounds.body.emplace_back(Aggregate{.atom = *rule.head,
                                     .conditions = rule.choice->conditions,
                                     .lower = asTerm(rule.choice->lower),
                                     .upper = asTerm(rule.choice->upper),
                                     .negated = true});
  return bounds;
}

class Builder {
public:
  explicit Builder(const Program &program)
      : program(program), timed(timedPredicates(program)), names(program),
        settled(settledPredicates(program)), carried(carriedPredicates(program, settled)),
        ofTransitions(transitionPredicates(program)), ofGoal(headsIn(program, {Section::Goal})) {}

  Layers build() {
    for (const Rule &rule : program.rules)
      place(rule);
    const PredicateSet inherited = inheritedPredicates(program);
    for (const Predicate cost : program.minimized)
      exportCost(mostGeneral(cost), inherited.contains(cost));
    if (program.scoring.isOpen())
      exportAs(Layer::Score, mostGeneral({builtin::goal, 2}), Layer::Current);
    if (carried.contains(does))
      currentLayerOf(does);
    linkStates();
    layers.program.stage = Stage::Stamped;
    return std::move(layers);
  }

private:
  Name nameIn(Layer layer, Name source = {}) {
    const auto [entry, isNew] = layerNames.try_emplace({layer, source});
    if (isNew) {
      entry->second = names.fresh("layer");
      layers.meanings.emplace(entry->second, Layers::Meaning{layer, source});
    }
    return entry->second;
  }

  Atom inLayer(Layer layer, const Atom &source) {
    return atom(nameIn(layer, source.term.name()), source.arguments());
  }

  Layer currentLayerOf(Predicate predicate) {
    if (carried.contains(predicate)) {
      if (std::ranges::count(readCarried, predicate) == 0)
        readCarried.push_back(predicate);
      return Layer::Carried;
    }
    if (predicate == does || predicate == acting)
      return predicate == does ? Layer::Does : Layer::Acting;
    if (ofTransitions.contains(predicate))
      return Layer::During;
    return ofGoal.contains(predicate) ? Layer::Last : Layer::Current;
  }

  /// An atom of a rule whose unprimed atoms speak of the state `layer`.
  Atom inState(Layer layer, const Atom &source) {
    if (!timed.contains(source.predicate()))
      return source;
    if (source.primed)
      return inLayer(Layer::Next, source);
    return inLayer(layer == Layer::Current ? currentLayerOf(source.predicate()) : layer, source);
  }

  /// Copies a rule into a state. A constraint, and the bounds of a choice, derive `breach` instead.
  void add(Rule rule, Layer layer, Layer breach) {
    if (std::optional<Rule> bounds = boundsOf(rule)) {
      add(std::move(*bounds), layer, breach);
      rule.choice = Choice{rule.choice->conditions};
    }
    rewriteAtoms(rule, [&](Atom &atom) { atom = inState(layer, atom); });
    if (!rule.head)
      rule.head = atom(nameIn(breach));
    rule.section = Section::Static;
    layers.program.rules.push_back(std::move(rule));
  }

  void addLegal(const Rule &choice) {
    Rule legal{.head = inLayer(Layer::Legal, atom(builtin::does, choice.head->arguments())),
               .body = choice.body};
    std::ranges::transform(choice.choice->conditions, std::back_inserter(legal.body), positive);
    layers.program.rules.push_back(std::move(legal));
  }

  void placeStateRule(const Rule &rule) {
    if (!rule.head || !carried.contains(rule.head->predicate())) {
      add(rule, Layer::Current, Layer::BadState);
      if (rule.choice && rule.head->predicate() == does)
        addLegal(layers.program.rules.back());
    }
    if (rule.head && settled.contains(rule.head->predicate())) {
      add(rule, Layer::First, Layer::BadStart);
      add(rule, Layer::Next, Layer::BadTransition);
    }
  }

  void place(const Rule &rule) {
    if (rule.section == Section::Always)
      placeStateRule(rule);
    else if (rule.section == Section::Transition)
      add(rule, Layer::Current, Layer::BadTransition);
    else if (rule.section == Section::Goal)
      add(rule, Layer::Current, Layer::BadEnd);
    else
      add(rule, Layer::First, Layer::BadStart);
  }

  void exportAs(Layer layer, const Atom &source, Layer state) {
    layers.program.rules.push_back(
        {.head = inLayer(layer, source), .body = {positive(inState(state, source))}});
  }

  /// An inherited cost is paid on the way into its state, so that no state has to carry it.
  void exportCost(const Atom &cost, bool isInherited) {
    const Predicate predicate = cost.predicate();
    if (isInherited || !timed.contains(predicate)) {
      exportAs(Layer::StartCost, cost, Layer::First);
      if (isInherited)
        exportAs(Layer::StepCost, cost, Layer::Next);
      return;
    }
    if (!ofGoal.contains(predicate))
      exportAs(Layer::StepCost, cost, Layer::Current);
    if (!ofTransitions.contains(predicate))
      exportAs(Layer::EndCost, cost, Layer::Current);
  }

  void linkStates() {
    for (const Predicate predicate : readCarried) {
      const Atom general = mostGeneral(predicate);
      for (const Layer from : {Layer::First, Layer::Next})
        layers.program.rules.push_back({.head = inLayer(Layer::Carried, general),
                                        .body = {positive(inLayer(from, general))},
                                        .choice = Choice{}});
    }
  }

  // At namespace scope, Clang can initialise these before the names that they copy.
  const Predicate does{builtin::does, 2};
  const Predicate acting{builtin::acting, 0};

  const Program &program;
  const PredicateSet timed;
  NameSupply names;
  const PredicateSet settled;
  const PredicateSet carried;
  const PredicateSet ofTransitions;
  const PredicateSet ofGoal;
  /// The carried predicates that a step reads.
  std::vector<Predicate> readCarried;
  std::map<std::pair<Layer, Name>, Name> layerNames;
  Layers layers;
};

} // namespace

Layers layersOf(const Program &expanded) { return Builder(expanded).build(); }

} // namespace al2lp::ground
