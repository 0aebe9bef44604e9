#include "Step/Task/Layers.h"

#include "Analysis/DependencyGraph.h"
#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Queries.h"
#include "IR/Walk.h"

#include <algorithm>
#include <map>

namespace al2lp::step {
namespace {

class Builder {
public:
  explicit Builder(const Program &program)
      : program(program), graph(program), timed(timedPredicates(program)), names(program),
        carried(inheritedPredicates(program)), settled(settledPredicates(program)) {}

  std::optional<Layers> build() {

    ofAction = graph.dependingOn(std::vector{does, acting}, DependencyGraph::Span::OneState);
    if (!std::ranges::all_of(program.rules,
                             [&](const Rule &rule) { return isDeterministic(rule); }) ||
        std::ranges::any_of(settled, [&](Predicate p) { return ofAction.contains(p); }))
      return std::nullopt;
    for (const Rule &rule : program.rules)
      place(rule);
    linkStates();
    layers.program.stage = Stage::Stamped;
    return std::move(layers);
  }

private:
  [[nodiscard]] bool isDeterministic(const Rule &rule) const {
    const bool isAction =
        rule.head && (rule.head->predicate() == does || rule.head->predicate() == acting);
    return rule.choice.has_value() == isAction && !mentionsNow(rule);
  }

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
    if (predicate == does || predicate == acting)
      return predicate == does ? Layer::Does : Layer::Acting;
    if (!carried.contains(predicate))
      return Layer::Current;
    if (std::ranges::count(readCarried, predicate) == 0)
      readCarried.push_back(predicate);
    return Layer::Carried;
  }

  /// Copies a rule with its unprimed atoms in `layer`. A constraint derives `breach` instead.
  Rule &add(Rule rule, Layer layer, Layer breach = Layer::BadStart) {
    rewriteAtoms(rule, [&](Atom &atom) {
      if (timed.contains(atom.predicate()))
        atom = inLayer(atom.primed               ? Layer::Next
                       : layer == Layer::Current ? currentLayerOf(atom.predicate())
                                                 : layer,
                       atom);
    });
    if (!rule.head)
      rule.head = atom(nameIn(breach));
    rule.section = Section::Static;
    return layers.program.rules.emplace_back(std::move(rule));
  }

  /// The policy bounds the number of actions, so the choice needs no bounds here.
  void addChoice(const Rule &rule) {
    const std::vector<Atom> conditions = rule.choice->conditions;
    Rule choice = rule;
    choice.choice = Choice{};
    std::ranges::transform(conditions, std::back_inserter(choice.body), positive);
    Rule allowed = add(std::move(choice), Layer::Current);
    allowed.choice.reset();
    allowed.head = atom(nameIn(Layer::Allowed, builtin::does), allowed.head->arguments());
    if (rule.head->predicate() == does)
      layers.program.rules.push_back(std::move(allowed));
  }

  void placeStateRule(const Rule &rule) {
    if (rule.choice) {
      addChoice(rule);
    } else if (rule.isConstraint()) {
      add(rule, Layer::Current, readsAny(rule, ofAction) ? Layer::BadAction : Layer::BadState);
    } else {
      if (!carried.contains(rule.head->predicate()))
        add(rule, Layer::Current);
      if (settled.contains(rule.head->predicate())) {
        add(rule, Layer::First);
        add(rule, Layer::Next);
      }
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
      add(rule, Layer::First);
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
  const DependencyGraph graph;
  const PredicateSet timed;
  NameSupply names;
  const PredicateSet carried;
  const PredicateSet settled;
  /// The carried predicates that a step reads.
  std::vector<Predicate> readCarried;
  PredicateSet ofAction;
  std::map<std::pair<Layer, Name>, Name> layerNames;
  Layers layers;
};

} // namespace

std::optional<Layers> layersOf(const Program &program) { return Builder(program).build(); }

} // namespace al2lp::step
