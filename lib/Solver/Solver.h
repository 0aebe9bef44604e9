#pragma once

#include "IR/Rule.h"
#include "Solver/Work.h"

#include <functional>
#include <memory>

namespace Clingo {
class Model;
}

namespace al2lp {

class SymbolReader;

/// An atom's number in one solver, or its negative for the atom's negation.
using SolverLiteral = std::int32_t;

struct SolverAtom {
  Term term;
  SolverLiteral literal = 0;
  bool fact = false;
};

/// An answer set. It is valid only during the call that it is passed to.
class Model {
public:
  Model(const Clingo::Model &model, SymbolReader &reader) : model(&model), reader(&reader) {}

  [[nodiscard]] std::vector<Term> shown() const;
  [[nodiscard]] bool isTrue(SolverLiteral literal) const;
  /// Whether any `#minimize` statement is ground, so that a cheaper model may follow.
  [[nodiscard]] bool isOptimised() const;
  /// The sum of the first arguments of those that are true. libclingo's own figure is cut to 32
  /// bits.
  [[nodiscard]] std::int64_t sumOf(std::span<const SolverAtom> costs) const;

private:
  const Clingo::Model *model;
  SymbolReader *reader;
};

/// One instance of libclingo. Its terms are spelled for the solver, and a program that it rejects
/// is an `InternalError`.
class Solver {
public:
  /// Returns whether to look for another model.
  using ModelHandler = std::function<bool(const Model &)>;

  /// `arguments` are clingo's options. The hook hears of each ground rule, each binding of a
  /// metered join and each round of propagation. Once it has thrown, the solver is of no use.
  explicit Solver(const std::vector<std::string> &arguments = {}, WorkHook onWork = {});
  ~Solver();
  Solver(const Solver &) = delete;
  Solver(Solver &&) noexcept;
  Solver &operator=(const Solver &) = delete;
  Solver &operator=(Solver &&) noexcept;

  /// Parses a program. It starts in the part `base`.
  void add(const std::string &text);
  void addFacts(std::span<const Term> atoms);
  /// Grounds a part, which has one parameter if `step` is given.
  void ground(const std::string &part, std::optional<int> step = {});

  /// Makes an external atom false for good.
  void release(SolverLiteral external);

  /// The atoms that may be true; with `step`, only those that have it as their last argument.
  [[nodiscard]] std::vector<SolverAtom> atoms(Predicate predicate, std::optional<int> step = {});
  /// Nothing if the atom is known to be false.
  [[nodiscard]] std::optional<SolverLiteral> literalOf(Term atom) const;

  /// Returns whether there is a model. Without a handler it stops at the first.
  bool solve(std::span<const SolverLiteral> assumptions = {}, const ModelHandler &onModel = {});
  /// Whether it is already known that no assumptions and no further rules can give a model.
  [[nodiscard]] bool isConflicting() const;

  /// Sets an entry of clingo's configuration, such as `solve.opt_mode`.
  void configure(const std::string &key, const std::string &value);

private:
  class Instance;
  std::unique_ptr<Instance> instance;
};

} // namespace al2lp
