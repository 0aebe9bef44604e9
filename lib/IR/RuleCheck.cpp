#include "IR/RuleCheck.h"

#include "IR/Queries.h"
#include "IR/Text.h"
#include "IR/Walk.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp::verifier {

std::optional<Violation> checkRules(const Program &program,
                                    std::initializer_list<RuleCheck> checks) {
  for (const Rule &rule : program.rules)
    for (const RuleCheck &check : checks)
      if (const Fault fault = check(rule))
        return Violation{fmt::format("{} in `{}`", *fault, toText(rule)), rule.origin};
  return std::nullopt;
}

Fault faultOfRead(const Rule &rule, const std::function<bool(const Atom &)> &isWrong,
                  std::string_view message) {
  Fault fault;
  forEachReadAtom(rule, [&](const Atom &read) {
    if (!fault && isWrong(read))
      fault = fmt::format("`{}` {}", toText(read.predicate()), message);
  });
  return fault;
}

std::vector<Atom> conditionsOf(const Rule &rule) {
  std::vector<Atom> conditions = rule.choice.value_or(Choice()).conditions;
  for (const Literal &literal : rule.body)
    if (const auto *sum = std::get_if<Aggregate>(&literal))
      conditions.insert(conditions.end(), sum->conditions.begin(), sum->conditions.end());
  return conditions;
}

bool hasBuiltinNow(const Program &program) {
  return program.stage < Stage::Stamped ||
         std::ranges::any_of(program.rules, [](const Rule &rule) { return mentionsNow(rule); });
}

} // namespace al2lp::verifier
