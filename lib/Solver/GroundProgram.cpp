#include "Solver/GroundProgram.h"

#include "Solver/JoinMeter.h"
#include "Solver/Symbols.h"
#include "Support/Diagnostics.h"

#include <clingo.hh>

#include <algorithm>

namespace al2lp {
namespace {

/// A few rules can build a term of any depth, or one that doubles with each.
constexpr int mostPartsOfAnAtom = 2'000;

bool fitsIn(Clingo::Symbol symbol, int &partsLeft) {
  --partsLeft;
  return partsLeft >= 0 && (symbol.type() != Clingo::SymbolType::Function ||
                            std::ranges::all_of(symbol.arguments(), [&](Clingo::Symbol part) {
                              return fitsIn(part, partsLeft);
                            }));
}

class Recorder final : public Clingo::GroundProgramObserver {
public:
  Recorder(GroundLimits limits, const WorkHook &onWork) : limits(limits), onWork(&onWork) {}

  void rule(bool choice, Clingo::AtomSpan head, Clingo::LiteralSpan body) override {
    record(head, {.body = {body.begin(), body.end()}, .isChoice = choice});
  }

  void weight_rule(bool choice, Clingo::AtomSpan head, Clingo::weight_t bound,
                   Clingo::WeightedLiteralSpan body) override {
    GroundRule rule{.bound = bound, .isChoice = choice};
    for (const Clingo::WeightedLiteral term : body) {
      rule.body.push_back(term.literal());
      rule.weights.push_back(term.weight());
    }
    if (!body.empty() || bound <= 0)
      record(head, std::move(rule));
  }

  void spend(std::size_t amount) {
    work += amount;
    refuseIf(work > limits.work, GroundRefusal::TooMuchWork);
    if (*onWork)
      (*onWork)(clingo_work::binding *static_cast<std::int64_t>(amount));
  }

  GroundProgram program;
  std::optional<GroundRefusal> refusal;

private:
  void refuseIf(bool isRefused, GroundRefusal reason) {
    if (!isRefused)
      return;
    refusal = reason;
    // An error from a callback is the only way to stop the grounder.
    throw std::runtime_error("given up");
  }

  void record(Clingo::AtomSpan head, GroundRule rule) {
    choices += rule.isChoice ? head.size() : 0;
    refuseIf(program.rules.size() >= limits.rules, GroundRefusal::TooManyRules);
    refuseIf(choices > limits.choices, GroundRefusal::TooManyChoices);
    refuseIf(head.size() > 1 && !rule.isChoice, GroundRefusal::Disjunction);
    spend(rule.body.size());
    if (*onWork)
      (*onWork)(clingo_work::groundRule);
    for (const GroundLiteral literal : rule.body)
      program.lastAtom = std::max(program.lastAtom, std::abs(literal));
    for (const Clingo::atom_t atom : head) {
      rule.head = static_cast<GroundAtom>(atom);
      program.lastAtom = std::max(program.lastAtom, rule.head);
      program.rules.push_back(rule);
    }
    if (head.empty() && !rule.isChoice)
      program.rules.push_back(std::move(rule));
  }

  GroundLimits limits;
  const WorkHook *onWork;
  std::size_t choices = 0;
  std::size_t work = 0;
};

} // namespace

std::variant<GroundProgram, GroundRefusal> groundProgram(Program program, GroundLimits limits,
                                                         const WorkHook &onWork) {
  Recorder recorder(limits, onWork);
  std::string messages;
  Clingo::Control control({}, [&](Clingo::WarningCode, const char *said) { messages += said; });
  control.register_observer(recorder, /*replace=*/true);
  try {
    control.add("base", {}, printWithMeteredJoins(std::move(program)).c_str());
    control.ground({{"base", {}}}, [&](Clingo::Location, const char *, Clingo::SymbolSpan arguments,
                                       const Clingo::SymbolSpanCallback &answer) {
      recorder.spend(1);
      answer({arguments.begin(), 1});
    });
  } catch (const std::runtime_error &error) {
    if (recorder.refusal)
      return *recorder.refusal;
    throw InternalError("clingo: " + messages + error.what());
  }

  GroundProgram &ground = recorder.program;
  SymbolReader reader;
  for (const Clingo::SymbolicAtom atom : control.symbolic_atoms()) {
    if (atom.literal() == 0)
      continue;
    if (int partsLeft = mostPartsOfAnAtom; !fitsIn(atom.symbol(), partsLeft))
      return GroundRefusal::HugeAtom;
    ground.names.push_back({reader.read(atom.symbol()), atom.literal()});
    ground.lastAtom = std::max(ground.lastAtom, atom.literal());
  }
  return std::move(ground);
}

} // namespace al2lp
