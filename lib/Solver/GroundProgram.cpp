#include "Solver/GroundProgram.h"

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
  explicit Recorder(GroundLimits limits) : limits(limits) {}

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

  GroundProgram program;
  bool gaveUp = false;

private:
  void record(Clingo::AtomSpan head, GroundRule rule) {
    choices += rule.isChoice ? head.size() : 0;
    gaveUp = program.rules.size() >= limits.rules || choices > limits.choices ||
             (head.size() > 1 && !rule.isChoice);
    // An error from a callback is the only way to stop the grounder.
    if (gaveUp)
      throw std::runtime_error("given up");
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
  std::size_t choices = 0;
};

} // namespace

std::optional<GroundProgram> groundProgram(const std::string &text, GroundLimits limits) {
  Recorder recorder(limits);
  std::string messages;
  Clingo::Control control({}, [&](Clingo::WarningCode, const char *said) { messages += said; });
  control.register_observer(recorder, /*replace=*/true);
  try {
    control.add("base", {}, text.c_str());
    control.ground({{"base", {}}});
  } catch (const std::runtime_error &error) {
    if (recorder.gaveUp)
      return std::nullopt;
    throw InternalError("clingo: " + messages + error.what());
  }

  GroundProgram &program = recorder.program;
  SymbolReader reader;
  for (const Clingo::SymbolicAtom atom : control.symbolic_atoms()) {
    if (atom.literal() == 0)
      continue;
    if (int partsLeft = mostPartsOfAnAtom; !fitsIn(atom.symbol(), partsLeft))
      return std::nullopt;
    program.names.push_back({reader.read(atom.symbol()), atom.literal()});
    program.lastAtom = std::max(program.lastAtom, atom.literal());
  }
  return std::move(program);
}

} // namespace al2lp
