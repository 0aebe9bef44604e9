#include "Solver/Solver.h"

#include "Solver/Symbols.h"
#include "Support/Diagnostics.h"

#include <clingo.hh>
#include <fmt/ranges.h>

namespace al2lp {

std::vector<Term> Model::shown() const {
  std::vector<Term> terms;
  for (const Clingo::Symbol symbol : model->symbols())
    terms.push_back(reader->read(symbol));
  return terms;
}

bool Model::isTrue(SolverLiteral literal) const { return model->is_true(literal); }

bool Model::isOptimised() const { return !model->cost().empty(); }

std::int64_t Model::sumOf(std::span<const SolverAtom> costs) const {
  std::int64_t sum = 0;
  for (const SolverAtom &cost : costs)
    sum += isTrue(cost.literal) ? cost.term.arguments().front().value() : 0;
  return sum;
}

/// The control object, with the callbacks that it points to.
class Solver::Instance final : Clingo::GroundProgramObserver, Clingo::Propagator {
public:
  Instance(const std::vector<const char *> &arguments, WorkHook hook)
      : control(arguments,
                [this](Clingo::WarningCode, const char *text) { messages.emplace_back(text); }),
        onWork(std::move(hook)) {
    if (!onWork)
      return;
    control.register_observer(*this);
    control.register_propagator(*this);
  }

  /// Runs `call`, and turns libclingo's errors into ours.
  template <class Call> void guard(const Call &call) {
    try {
      call();
    } catch (const std::runtime_error &error) {
      if (!stopped)
        throw InternalError(fmt::format("clingo: {}\n{}", error.what(), fmt::join(messages, "")));
    }
    if (stopped)
      throw Stopped();
  }

  std::vector<std::string> messages;
  SymbolReader reader;
  Clingo::Control control;

private:
  void rule(bool /*choice*/, Clingo::AtomSpan /*head*/, Clingo::LiteralSpan /*body*/) override {
    // An error from a callback is the only way to stop the grounder.
    if (!mayGoOn())
      throw std::runtime_error("stopped");
  }
  void init(Clingo::PropagateInit &init) override {
    init.set_check_mode(Clingo::PropagatorCheckMode::Partial);
  }
  void check(Clingo::PropagateControl & /*control*/) override {
    if (!mayGoOn())
      control.interrupt();
  }
  bool mayGoOn() {
    stopped = stopped || !onWork();
    return !stopped;
  }

  WorkHook onWork;
  bool stopped = false;
};

Solver::Solver(const std::vector<std::string> &arguments, WorkHook onWork) {
  std::vector<const char *> pointers{"--models=0"};
  for (const std::string &argument : arguments)
    pointers.push_back(argument.c_str());
  instance = std::make_unique<Instance>(pointers, std::move(onWork));
}

Solver::~Solver() = default;
Solver::Solver(Solver &&) noexcept = default;
Solver &Solver::operator=(Solver &&) noexcept = default;

void Solver::add(const std::string &text) {
  instance->guard([&] { instance->control.add("base", {}, text.c_str()); });
}

void Solver::addFacts(std::span<const Term> atoms) {
  instance->guard([&] {
    Clingo::Backend backend = instance->control.backend();
    for (const Term atom : atoms)
      backend.rule(false, {backend.add_atom(toSymbol(atom))}, {});
  });
}

void Solver::ground(const std::string &part, std::optional<int> step) {
  std::vector<Clingo::Symbol> parameters;
  if (step)
    parameters.push_back(Clingo::Number(*step));
  instance->guard([&] { instance->control.ground({{part.c_str(), parameters}}); });
}

SolverLiteral Solver::addExternal(Term atom) {
  Clingo::Backend backend = instance->control.backend();
  const Clingo::atom_t number = backend.add_atom(toSymbol(atom));
  backend.external(number, Clingo::ExternalType::Free);
  return static_cast<SolverLiteral>(number);
}

void Solver::release(SolverLiteral external) { instance->control.release_external(external); }

void Solver::project(std::span<const SolverLiteral> atoms) {
  const std::vector<Clingo::atom_t> numbers(atoms.begin(), atoms.end());
  instance->control.backend().project(numbers);
}

std::vector<SolverAtom> Solver::atoms(Predicate predicate, std::optional<int> step) {
  const Clingo::Signature signature(predicate.name.text().c_str(),
                                    static_cast<std::uint32_t>(predicate.arity));
  const Clingo::Symbol wanted = Clingo::Number(step.value_or(0));
  std::vector<SolverAtom> found;
  for (auto atom = instance->control.symbolic_atoms().begin(signature); atom; ++atom) {
    const Clingo::Symbol symbol = atom->symbol();
    if (step && symbol.arguments()[predicate.arity - 1] != wanted)
      continue;
    if (const SolverLiteral literal = atom->literal(); literal != 0)
      found.push_back({instance->reader.read(symbol), literal, atom->is_fact()});
  }
  return found;
}

std::optional<SolverLiteral> Solver::literalOf(Term atom) const {
  auto found = instance->control.symbolic_atoms().find(toSymbol(atom));
  if (!found || found->literal() == 0)
    return std::nullopt;
  return found->literal();
}

bool Solver::solve(std::span<const SolverLiteral> assumptions, const ModelHandler &onModel) {
  bool satisfiable = false;
  instance->guard([&] {
    Clingo::SolveHandle search =
        instance->control.solve(Clingo::LiteralSpan(assumptions.data(), assumptions.size()));
    for (const Clingo::Model &model : search) {
      satisfiable = true;
      if (!onModel || !onModel(Model(model, instance->reader)))
        break;
    }
  });
  return satisfiable;
}

bool Solver::isConflicting() const { return instance->control.is_conflicting(); }

void Solver::configure(const std::string &key, const std::string &value) {
  instance->guard([&] { instance->control.configuration()[key.c_str()] = value.c_str(); });
}

} // namespace al2lp
