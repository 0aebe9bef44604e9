// Turns the action policy into rules: how `does` is chosen, and when a state is the last.
//
//   #policy one_per_role.      gains      1 {does(R,M) : moveDomain(M)} 1 :- role(R), not terminal.
//                                         :- does(R,M), not legal(R,M).
//
// These rules define which plans there are.

#include "IR/Builtins.h"
#include "Passes/Pass.h"

#include <algorithm>
#include <array>

namespace al2lp {
namespace {

Rule &add(Program &program, std::string_view note, Section section, std::optional<Atom> head,
          std::vector<Literal> body) {
  return program.rules.emplace_back(
      Rule{.section = section, .head = head, .body = std::move(body), .note = Name(note)});
}

void addMovePerRole(Program &program) {
  const Term role = Term::variable("R");
  const Term move = Term::variable("M");
  const Atom does = atom(builtin::does, {role, move});
  const Atom legal = atom(builtin::legal, {role, move});
  const Atom domain = atom(builtin::moveDomain, {move});
  const Atom terminal = atom(builtin::terminal);
  const Literal isRole = positive(atom(builtin::role, {role}));
  const Term one = Term::integer(1);

  const std::string_view note = "Each role makes one legal move, until the game is over.";
  if (std::ranges::any_of(program.rules, [&](const Rule &rule) {
        return rule.head && rule.head->predicate() == domain.predicate();
      })) {
    add(program, note, Section::Always, does, {isRole, negative(terminal)}).choice =
        Choice{.conditions = {domain}, .lower = 1, .upper = 1};
    add(program, note, Section::Always, {}, {positive(does), negative(legal)});
  } else {
    add(program, note, Section::Always, does, {isRole, positive(legal), negative(terminal)})
        .choice = Choice{};
    add(program, note, Section::Always, {},
        {isRole, negative(terminal),
         Aggregate{.atom = does, .lower = one, .upper = one, .negated = true}});
  }
  add(program, "Play ends at the first terminal state.", Section::Transition, {},
      {positive(terminal)});
  add(program, "The last state is terminal.", Section::Goal, {}, {negative(terminal)});
}

void addFreeActions(Program &program) {
  const std::array arguments{Term::variable("A"), Term::variable("V")};
  const Atom does = atom(builtin::does, arguments);
  const Atom acting = atom(builtin::acting);

  const std::string_view note = "Actions are chosen in every state but the last.";
  add(program, note, Section::Always, acting, {}).choice = Choice{};
  add(program, note, Section::Transition, {}, {negative(acting)});
  add(program, note, Section::Always, does, {positive(acting)}).choice =
      Choice{.conditions = {atom(builtin::legal, arguments)},
             .upper = program.policy == ActionPolicy::AtMostOne ? std::optional(1) : std::nullopt};
  add(program, "The last state has no actions.", Section::Goal, {}, {positive(acting)});
}

} // namespace

bool expandActions(Program &program, PassContext & /*context*/) {
  if (program.stage >= Stage::Expanded)
    return false;
  if (program.policy == ActionPolicy::OnePerRole)
    addMovePerRole(program);
  else if (program.policy != ActionPolicy::Timeless)
    addFreeActions(program);
  if (program.policy != ActionPolicy::Timeless)
    program.shown.insert(program.shown.begin(), {builtin::does, 2});
  program.stage = Stage::Expanded;
  return true;
}

} // namespace al2lp
