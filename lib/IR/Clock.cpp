#include "IR/Clock.h"

#include "IR/Builtins.h"
#include "IR/NameSupply.h"

#include <algorithm>

namespace al2lp {

void replaceTimeByClock(Program &program) {
  const Term time = Term::variable(Name::builtin("T"));
  std::int32_t last = 0;
  const Name clock = NameSupply(program).fresh("clock");
  for (Rule &rule : program.rules) {
    bool isTimed = false;
    for (Literal &literal : rule.body)
      if (auto *test = std::get_if<Comparison>(&literal);
          test != nullptr && test->left == builtin::now && test->right.isInteger() &&
          test->right.value() < std::numeric_limits<std::int32_t>::max()) {
        last = std::max(last, test->right.value() + 1);
        test->left = time;
        isTimed = true;
      }
    if (isTimed)
      rule.body.emplace_back(positive(atom(clock, {time})));
  }
  if (last == 0)
    return;
  const Term one = Term::integer(1);
  const Term end = Term::integer(last);
  const Atom stopped = atom(clock, {end});
  program.rules.push_back({Section::Initial, atom(clock, {one})});
  program.rules.push_back({Section::Transition,
                           atom(clock, {Term::operation(Operator::Add, {time, one})}).prime(),
                           {positive(atom(clock, {time})), Comparison{time, Relation::Less, end}}});
  program.rules.push_back({Section::Transition, stopped.prime(), {positive(stopped)}});
}

} // namespace al2lp
