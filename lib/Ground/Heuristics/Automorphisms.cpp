#include "Ground/Heuristics/Automorphisms.h"

#include <bliss/digraph.hh>

#include <algorithm>
#include <map>
#include <utility>

namespace al2lp::ground {
namespace {

/// A coloured graph whose automorphisms are those of a task. Its first vertices are the atoms.
class Description {
public:
  Description(const Task &task, Signal alsoKept) : task(task), vertices(2 * task.circuit.size()) {
    for (AtomIndex atom = 0; atom < task.atoms.size(); ++atom)
      vertices[signalOf(atom).code()] = add(Kind::Atom);
    Signals roots = rootsOf(task);
    roots.push_back(alsoKept);
    const std::vector<GateId> cone = task.circuit.cone(roots);
    for (const GateId id : cone)
      if (!atomOf(task, Signal::of(id)))
        vertices[Signal::of(id).code()] =
            add(Kind::Gate, static_cast<int>(task.circuit[id].kind), task.circuit[id].bound);
    for (const GateId id : cone)
      addOperands(id);
    for (const MutexGroup &variable : task.variables)
      if (variable.atoms.size() > 1 || variable.exactlyOne) {
        const Vertex vertex = add(Kind::Variable, variable.exactlyOne ? 1 : 0);
        for (const AtomIndex atom : variable.atoms)
          link(vertex, signalOf(atom));
      }
    for (const Operator &op : task.operators)
      addOperator(op);
    addObjective(alsoKept);
  }

  bliss::Digraph graph;
  std::int64_t size = 0;

private:
  using Vertex = unsigned;
  enum class Kind : std::uint8_t {
    Atom,
    Gate,
    Negation,
    Weight,
    Variable,
    Operator,
    Effect,
    Assignment,
    Charge,
    Root,
  };

  Vertex add(Kind kind, std::int64_t first = 0, std::int64_t second = 0) {
    ++size;
    return graph.add_vertex(
        colours.try_emplace({kind, first, second}, colours.size()).first->second);
  }
  void link(Vertex from, Vertex to) {
    ++size;
    graph.add_edge(from, to);
  }
  void link(Vertex from, Signal to) { link(from, vertexOf(to)); }

  Vertex vertexOf(Signal signal) {
    std::optional<Vertex> &vertex = vertices[signal.code()];
    if (!vertex && signal.isNegated()) {
      vertex = add(Kind::Negation);
      link(*vertex, ~signal);
    } else if (!vertex) {
      vertex = add(Kind::Gate);
    }
    return *vertex;
  }

  void addOperands(GateId id) {
    const Gate &gate = task.circuit[id];
    // A count may read one signal twice, and the graph has no parallel edges.
    std::map<Signal, std::int64_t> weights;
    for (std::size_t i = 0; i < gate.operands.size(); ++i)
      weights[gate.operands[i]] += gate.kind == GateKind::AtLeast ? gate.weights[i] : 1;
    for (const auto &[operand, weight] : weights) {
      Vertex reader = vertexOf(Signal::of(id));
      if (weight != 1) {
        const Vertex weighted = add(Kind::Weight, weight);
        link(std::exchange(reader, weighted), weighted);
      }
      link(reader, operand);
    }
  }

  void addCharges(Vertex owner, const Cost &cost) {
    for (const auto &[condition, amount] : cost.charges) {
      const Vertex charge = add(Kind::Charge, amount);
      link(owner, charge);
      link(charge, condition);
    }
  }

  void addOperator(const Operator &op) {
    const Vertex vertex = add(Kind::Operator, op.cost.fixed);
    link(vertex, op.precondition);
    addCharges(vertex, op.cost);
    for (const Effect &effect : op.effects) {
      // Operators share these, which keeps the graph small.
      auto [entry, isNew] = effects.try_emplace(effect);
      if (isNew) {
        entry->second = add(Kind::Effect, effect.value.isConstant() ? 1 + effect.value.code() : 0);
        link(vertexOf(signalOf(effect.atom)), entry->second);
        if (!effect.value.isConstant())
          link(entry->second, effect.value);
      }
      link(vertex, entry->second);
    }
  }

  void addObjective(Signal alsoKept) {
    const Objective &objective = task.objective;
    Signals fixed{objective.goal, task.valid, alsoKept};
    for (const Score &score : objective.scores)
      fixed.push_back(score.holds);
    for (std::size_t place = 0; place < fixed.size(); ++place)
      link(add(Kind::Root, static_cast<std::int64_t>(place)), fixed[place]);
    addCharges(add(Kind::Root, -1), objective.endCost);
  }

  const Task &task;
  /// By a signal's code.
  std::vector<std::optional<Vertex>> vertices;
  std::map<Effect, Vertex> effects;
  std::map<std::tuple<Kind, std::int64_t, std::int64_t>, unsigned> colours;
};

} // namespace

std::vector<Permutation> findAutomorphisms(const Task &task, Signal alsoKept,
                                           const std::function<bool(std::int64_t)> &spend) {
  // bliss cannot be stopped before its first refinement is over.
  constexpr std::int64_t workToStartAnEdge = 300;
  constexpr std::int64_t workToRefineAnEdge = 4;
  std::size_t size = wiresOf(task);
  for (const Operator &op : task.operators)
    size += 1 + op.effects.size();
  if (!spend(workToStartAnEdge * static_cast<std::int64_t>(size)))
    return {};
  Description description(task, alsoKept);

  std::vector<Permutation> generators;
  const auto keep = [&](unsigned, const unsigned *image) {
    Permutation atoms(image, image + task.atoms.size());
    if (!std::ranges::is_sorted(atoms))
      generators.push_back(std::move(atoms));
  };
  // An exception must not pass through bliss, which would leak.
  std::exception_ptr stop;
  const auto mustStop = [&] {
    try {
      return stop || !spend(workToRefineAnEdge * description.size);
    } catch (...) {
      stop = std::current_exception();
      return true;
    }
  };
  bliss::Stats stats;
  description.graph.find_automorphisms(stats, keep, mustStop);
  if (stop)
    std::rethrow_exception(stop);
  return generators;
}

} // namespace al2lp::ground
