// The grounder derives the next state from the facts of this one:
//
//   holds'(F) :- body.      becomes      next(F) :- body.
//
// No rule leads from `next` back to `holds`, so every atom is decided without a search.

#include "Replay/Games/NextState.h"

#include "IR/Builtins.h"

namespace al2lp::game_script {

void deriveNextState(Program &game) {
  for (std::size_t i = 0; i < game.rules.size(); ++i) {
    Rule &rule = game.rules[i];
    if (rule.section == Section::Transition) {
      rule.section = Section::Always;
      rule.head = atom(next, rule.head->arguments());
    } else if (rule.section == Section::Initial) {
      rule.section = Section::Static;
      rule.head = atom(initial, rule.head->arguments());
    } else if (rule.head == atom(builtin::terminal)) {
      rule.head = atom(endedBy, {Term::integer(static_cast<std::int32_t>(i))});
    }
  }
  game.rules.push_back(
      {.head = atom(builtin::terminal), .body = {positive(atom(endedBy, {Term::variable("N")}))}});
  game.timed.push_back({endedBy, 1});
}

} // namespace al2lp::game_script
