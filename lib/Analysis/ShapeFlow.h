#pragma once

#include "IR/Term.h"

#include <unordered_map>
#include <unordered_set>

namespace al2lp {

/// Sets of shapes that grow, through gates, to a least fixpoint. Each shape crosses each link once.
class ShapeFlow {
public:
  using Set = std::size_t;
  /// Holds back what is sent through it until all its requirements are met.
  using Gate = std::size_t;

  /// Stands for every shape. A set gets it in place of more shapes than the limit.
  static Term anything();

  explicit ShapeFlow(std::size_t limit) : limit(limit) {}

  Set addSet();
  Gate addGate();
  /// A gate with no requirement.
  static constexpr Gate ungated = 0;

  /// Makes `set` take the shapes that `source` and all its other sources have in common.
  void narrow(Set set, Set source);
  void send(Term shape, Set target, Gate gate);
  void sendAll(Set source, Set target, Gate gate);
  void require(Gate gate, Set set, Term shape);
  void requireSome(Gate gate, Set set);

  void run();

  [[nodiscard]] const std::vector<Term> &shapesOf(Set set) const { return sets[set].shapes; }
  [[nodiscard]] bool isOpen(Gate gate) const { return gates[gate].unmet == 0; }

private:
  struct SetNode {
    std::vector<Term> shapes;
    std::unordered_set<Term> members;
    std::vector<Set> sources;
    std::vector<Set> narrowed;
    std::vector<Set> targets;
    std::unordered_map<Term, std::vector<Gate>> awaited;
    std::vector<Gate> awaitingSome;
  };
  struct GateNode {
    std::size_t unmet = 0;
    std::vector<std::pair<Term, Set>> shapes;
    std::vector<std::pair<Set, Set>> links;
  };

  void insert(Set set, Term shape);
  void spread(Set set, Term shape);
  void offer(Set set, Term shape);
  void meet(const std::vector<Gate> &waiting);
  void open(Gate gate);

  std::size_t limit;
  std::vector<SetNode> sets;
  std::vector<GateNode> gates{1};
  std::vector<std::pair<Set, Term>> pending;
};

} // namespace al2lp
