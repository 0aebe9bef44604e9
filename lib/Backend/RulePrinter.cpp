#include "Backend/RulePrinter.h"

#include "IR/Keywords.h"
#include "IR/NameSupply.h"
#include "IR/Safety.h"
#include "IR/Text.h"
#include "IR/Walk.h"

#include <fmt/format.h>

#include <algorithm>

namespace al2lp {
namespace {

class RulePrinter {
public:
  RulePrinter(const Rule &rule, Target target)
      : rule(rule), target(target), dialect(dialectOf(target)) {}

  [[nodiscard]] std::string print() const {
    if (rule.isConstraint() && rule.body.empty())
      return fmt::format(":- 0 {} 0.", dialect.equalityTest);
    std::string text = rule.head ? head(*rule.head, rule.choice) : "";
    std::string_view separator = rule.head ? " :- " : ":- ";
    for (const Literal &literal : rule.body) {
      text += separator;
      text += std::visit(*this, literal);
      separator = ", ";
    }
    return text + ".";
  }

  [[nodiscard]] std::string operator()(const AtomLiteral &literal) const {
    return (literal.negated ? "not " : "") + toText(literal.atom.term);
  }

  [[nodiscard]] std::string operator()(const Comparison &comparison) const {
    const bool testsEquality =
        comparison.relation == Relation::Equal && !comparison.left.isVariable();
    return fmt::format("{} {} {}", toText(comparison.left),
                       testsEquality
                           ? dialect.equalityTest
                           : keywords::relations.at(static_cast<std::size_t>(comparison.relation)),
                       toText(comparison.right));
  }

  [[nodiscard]] std::string operator()(const Aggregate &aggregate) const {
    const std::string set = elements(aggregate);
    if (!aggregate.result)
      return (aggregate.negated ? "not " : "") + bounded(aggregate.lower, set, aggregate.upper);
    const std::string result = toText(*aggregate.result);
    if (target == Target::Clingo || !aggregate.lower || !aggregate.upper)
      return fmt::format("{} = {}", result, set);
    // iclingo assigns only sums that the grounder decides, so each possible sum is tried.
    return fmt::format("{0} = {1}..{2}, {0} {3} {0}", result, toText(*aggregate.lower),
                       toText(*aggregate.upper), set);
  }

private:
  static std::string bounded(std::optional<Term> lower, const std::string &set,
                             std::optional<Term> upper) {
    return (lower ? toText(*lower) + " " : "") + set + (upper ? " " + toText(*upper) : "");
  }

  [[nodiscard]] std::string conditioned(Term element, std::span<const Atom> conditions) const {
    std::string text = toText(element);
    std::string_view separator = " : ";
    for (const Atom &condition : conditions) {
      text += separator;
      text += toText(condition.term);
      separator = dialect.conditionSeparator;
    }
    return text;
  }

  [[nodiscard]] std::string head(const Atom &atom, const std::optional<Choice> &choice) const {
    if (!choice)
      return toText(atom.term);
    const auto bound = [](std::optional<int> number) {
      return number ? std::optional(Term::integer(*number)) : std::nullopt;
    };
    return bounded(bound(choice->lower), "{ " + conditioned(atom.term, choice->conditions) + " }",
                   bound(choice->upper));
  }

  [[nodiscard]] std::string elements(const Aggregate &aggregate) const {
    const std::string element = conditioned(aggregate.atom.term, aggregate.conditions);
    const std::string weight = toText(aggregate.weight);
    if (aggregate.weight == Term::integer(1) && !aggregate.result)
      return fmt::format("{{ {} }}", element);
    if (target == Target::Iclingo)
      return fmt::format("#sum [ {} = {} ]", element, weight);
    return fmt::format("#sum {{ {} }}", weighted(aggregate));
  }

  /// clingo remarks on a global variable in a tuple, and takes the step parameter for one.
  [[nodiscard]] std::string weighted(const Aggregate &aggregate) const {
    const std::unordered_set<Term> global = globalVariables(rule);
    Term weight = aggregate.weight;
    if (!weight.isInteger() && (!weight.isVariable() || global.contains(weight)))
      weight = Term::variable(variableNames(rule).fresh("Weight"));
    std::string text = toText(weight);
    for (const Term variable : variablesOf(aggregate.atom.term))
      if (variable != weight && !global.contains(variable))
        text += "," + toText(variable);
    text += " : " + toText(aggregate.atom.term);
    for (const Atom &condition : aggregate.conditions)
      text += ", " + toText(condition.term);
    if (weight != aggregate.weight)
      text += fmt::format(", {} = {}", toText(weight), toText(aggregate.weight));
    for (const Term variable : unsharingVariables(aggregate, global))
      text += fmt::format(", {0} = {0}", toText(variable));
    return text;
  }

  /// Where a bound has a variable, clingo adds the weights again for each instance of the rule
  /// that shares the sum, overflows, and misjudges it. None shares a sum that names these too.
  [[nodiscard]] std::vector<Term> unsharingVariables(const Aggregate &aggregate,
                                                     const std::unordered_set<Term> &global) const {
    const auto varies = [](std::optional<Term> bound) { return bound && !bound->isGround(); };
    if (aggregate.result || (!varies(aggregate.lower) && !varies(aggregate.upper)))
      return {};
    std::vector<Term> variables = variablesOf(rule);
    std::erase_if(variables, [&](Term variable) {
      return !global.contains(variable) || aggregate.lower == variable ||
             aggregate.upper == variable ||
             std::ranges::count(aggregate.atom.arguments(), variable) > 0;
    });
    return variables;
  }

  const Rule &rule;
  Target target;
  const Dialect &dialect;
};

} // namespace

std::string printRule(const Rule &rule, Target target) { return RulePrinter(rule, target).print(); }

} // namespace al2lp
