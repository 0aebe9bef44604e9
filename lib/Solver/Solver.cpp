#include "Solver/Solver.h"

#include "Solver/Symbols.h"
#include "Support/Diagnostics.h"

#include <clingo.hh>
#include <fmt/ranges.h>

namespace al2lp {
namespace {

// These are fitted to libclingo's times on puzzles and planning problems, to within a factor of
// two.
constexpr std::int64_t workOfARule = 300;
constexpr std::int64_t workOfALiteral = 800;
constexpr std::int64_t workOfAnAssignment = 165;
/// The grounder analyses a part's text anew each time.
constexpr std::int64_t workOfAByte = 320;
/// Each call of the solver goes over all ground rules so far.
constexpr std::int64_t workToRevisitARule = 75;

} // namespace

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
      if (!thrown)
        throw InternalError(fmt::format("clingo: {}\n{}", error.what(), fmt::join(messages, "")));
    }
    if (thrown)
      std::rethrow_exception(thrown);
  }

  /// An error from a callback is the only way to stop the grounder, or a solver that is called just
  /// once. Not every function of libclingo hands that error back as it was.
  void spend(std::int64_t work) {
    try {
      if (onWork && !thrown)
        onWork(work);
    } catch (...) {
      thrown = std::current_exception();
    }
    if (thrown)
      throw std::runtime_error("stopped");
  }

  std::vector<std::string> messages;
  SymbolReader reader;
  std::int64_t groundRules = 0;
  /// The size of the text that is ground again for each step.
  std::int64_t stepBytes = 0;
  Clingo::Control control;

private:
  void rule(bool /*choice*/, Clingo::AtomSpan /*head*/, Clingo::LiteralSpan body) override {
    countRule(body.size());
  }
  void weight_rule(bool /*choice*/, Clingo::AtomSpan /*head*/, Clingo::weight_t /*bound*/,
                   Clingo::WeightedLiteralSpan body) override {
    countRule(body.size());
  }
  void countRule(std::size_t literals) {
    ++groundRules;
    spend(workOfARule + (workOfALiteral * static_cast<std::int64_t>(literals)));
  }
  void init(Clingo::PropagateInit &init) override {
    init.set_check_mode(Clingo::PropagatorCheckMode::Partial);
  }
  void check(Clingo::PropagateControl &propagation) override {
    const Clingo::Assignment assignment = propagation.assignment();
    const Clingo::Trail trail = assignment.trail();
    const std::uint32_t level = assignment.decision_level();
    // After a conflict the solver returns to an old level, and only adds to it.
    const std::uint32_t old =
        level < trailSizes.size() ? trailSizes[level] : trail.begin_offset(level);
    trailSizes.resize(level + 1, old);
    trailSizes.back() = trail.size();
    const std::int64_t assigned = std::max(old, trailSizes.back()) - old;
    spend((assigned + 1) * workOfAnAssignment);
  }

  WorkHook onWork;
  std::exception_ptr thrown;
  /// How many literals were assigned at the end of the latest round on each decision level.
  std::vector<std::uint32_t> trailSizes;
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
  if (const std::size_t steps = text.find("#program step"); steps != std::string::npos)
    instance->stepBytes += static_cast<std::int64_t>(text.size() - steps);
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
  const auto meter = [&](Clingo::Location, const char *, Clingo::SymbolSpan arguments,
                         const Clingo::SymbolSpanCallback &answer) {
    instance->spend(clingo_work::binding);
    answer({arguments.begin(), 1});
  };
  instance->guard([&] {
    instance->spend(clingo_work::call + (part == "step" ? workOfAByte * instance->stepBytes : 0));
    instance->control.ground({{part.c_str(), parameters}}, meter);
  });
}

void Solver::release(SolverLiteral external) { instance->control.release_external(external); }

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
    instance->spend(clingo_work::call + (workToRevisitARule * instance->groundRules));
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
