#include "IR/Text.h"

#include "IR/Keywords.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace al2lp {
namespace {

template <std::size_t Size, class Enumeration>
std::string_view keyword(const keywords::Table<Size> &table, Enumeration value) {
  return table[static_cast<std::size_t>(value)];
}

template <class Items, class Print>
std::string joined(const Items &items, Print print, std::string_view separator = ", ") {
  std::vector<std::string> parts;
  parts.reserve(items.size());
  for (const auto &item : items)
    parts.push_back(print(item));
  return fmt::to_string(fmt::join(parts, separator));
}

/// Control characters become `\xHH`, so that a string stays on its line.
std::string quote(std::string_view text) {
  std::string result = "\"";
  for (const char letter : text) {
    if (static_cast<unsigned char>(letter) < ' ')
      result += fmt::format("\\x{:02x}", static_cast<int>(letter));
    else if (letter == '"' || letter == '\\')
      result += {'\\', letter};
    else
      result += letter;
  }
  return result + '"';
}

bool isLower(char letter) { return letter >= 'a' && letter <= 'z'; }
bool startsVariable(char letter) { return (letter >= 'A' && letter <= 'Z') || letter == '_'; }

bool isWord(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char letter) {
    return isLower(letter) || startsVariable(letter) || (letter >= '0' && letter <= '9');
  });
}

std::string nameText(Name name) {
  const std::string &text = name.text();
  const bool plain = isWord(text) && isLower(text.front()) && text != "not";
  return (name.isBuiltin() ? "$" : "") + (plain ? text : quote(text));
}

std::string variableText(Name name) {
  const std::string &text = name.text();
  return !name.isBuiltin() && isWord(text) && startsVariable(text.front()) ? text
                                                                           : "?" + nameText(name);
}

std::string argumentsText(std::span<const Term> arguments) {
  if (arguments.empty())
    return "";
  return "(" + joined(arguments, [](Term argument) { return toText(argument); }, ",") + ")";
}

int precedence(Term term) {
  if (!term.isOperation() || term.op() == Operator::Absolute)
    return 3;
  if (term.op() == Operator::Interval)
    return 0;
  return term.op() == Operator::Add || term.op() == Operator::Subtract ? 1 : 2;
}

std::string operandText(Term operand, int leastPrecedence) {
  return precedence(operand) < leastPrecedence ? "(" + toText(operand) + ")" : toText(operand);
}

std::string operationText(Term term) {
  const auto operands = term.arguments();
  if (term.op() == Operator::Absolute)
    return "|" + toText(operands[0]) + "|";
  return fmt::format("{}{}{}", operandText(operands[0], precedence(term)),
                     keyword(keywords::operators, term.op()),
                     operandText(operands[1], precedence(term) + 1));
}

std::string atomText(const Atom &atom) {
  return nameText(atom.term.name()) + (atom.primed ? "'" : "") + argumentsText(atom.arguments());
}

template <class Braced> std::string bracesText(const std::string &element, const Braced &braced) {
  const auto boundText = []<class Bound>(Bound bound) {
    if constexpr (std::is_same_v<Bound, int>)
      return std::to_string(bound);
    else
      return toText(bound);
  };
  return fmt::format("{}{{{}{}{}}}{}", braced.lower ? boundText(*braced.lower) + " " : "", element,
                     braced.conditions.empty() ? "" : " : ", joined(braced.conditions, atomText),
                     braced.upper ? " " + boundText(*braced.upper) : "");
}

struct LiteralText {
  std::string operator()(const AtomLiteral &literal) const {
    return (literal.negated ? "not " : "") + atomText(literal.atom);
  }
  std::string operator()(const Comparison &comparison) const {
    return fmt::format("{} {} {}", toText(comparison.left),
                       keyword(keywords::relations, comparison.relation), toText(comparison.right));
  }
  std::string operator()(const Aggregate &aggregate) const {
    std::string element = atomText(aggregate.atom);
    if (aggregate.weight != Term::integer(1))
      element += " = " + toText(aggregate.weight);
    return fmt::format("{}{}{}", aggregate.negated ? "not " : "",
                       aggregate.result ? toText(*aggregate.result) + " = " : "",
                       bracesText(element, aggregate));
  }
};

std::string functionText(const Function &function) {
  std::string text = fmt::format("#function {} {}", keyword(keywords::functionKinds, function.kind),
                                 nameText(function.name));
  if (!function.domain.empty())
    text += "(" + joined(function.domain, nameText, ",") + ")";
  text += " : " + nameText(function.range);
  if (function.defaultValue)
    text += " = " + toText(*function.defaultValue);
  return text + (function.shown ? " #show.\n" : ".\n");
}

std::string predicatesText(std::string_view directive, const std::vector<Predicate> &predicates) {
  if (predicates.empty())
    return "";
  return fmt::format("{} {}.\n", directive,
                     joined(predicates, [](Predicate predicate) { return toText(predicate); }));
}

std::string scoringText(const Scoring &scoring) {
  const auto listed = [](std::string_view directive, const std::vector<Term> &roles) {
    const std::string names = joined(roles, [](Term role) { return toText(role); });
    return roles.empty() ? "" : fmt::format("{} {}.\n", directive, names);
  };
  std::string text = listed("#roles", scoring.roles) + listed("#counted", scoring.countedRoles);
  for (const auto &[value, spelling] : scoring.scores)
    text += fmt::format("#score {} = {}.\n", toText(spelling), value);
  return scoring.target ? text + fmt::format("#target {}.\n", *scoring.target) : text;
}

} // namespace

std::string toText(Predicate predicate) {
  return fmt::format("{}/{}", nameText(predicate.name), predicate.arity);
}

std::string toText(Term term) {
  if (term.isInteger())
    return std::to_string(term.value());
  if (term.isVariable())
    return variableText(term.name());
  if (term.isOperation())
    return operationText(term);
  return nameText(term.name()) + argumentsText(term.arguments());
}

std::string toText(const Rule &rule) {
  std::string text = rule.head ? atomText(*rule.head) : "";
  if (rule.choice)
    text = bracesText(text, *rule.choice);
  if (!rule.head || !rule.body.empty())
    text += rule.head ? " :- " : ":- ";
  const auto literalText = [](const Literal &literal) {
    return std::visit(LiteralText(), literal);
  };
  return text + joined(rule.body, literalText) + ".";
}

std::string toText(const Program &program) {
  std::string text =
      fmt::format("#stage {}.\n#policy {}.\n", keyword(keywords::stages, program.stage),
                  keyword(keywords::policies, program.policy));
  for (const std::string &remark : program.remarks)
    text += "#remark " + quote(remark) + ".\n";
  text += scoringText(program.scoring);
  text += joined(program.functions, functionText, "");
  text += predicatesText("#timed", program.timed);
  text += predicatesText("#show", program.shown);
  text += predicatesText("#minimize", program.minimized);
  if (!program.minimized.empty())
    text += fmt::format("#costs {}..{}{}.\n", program.leastCost, program.greatestCost,
                        program.costsAreRanked ? " #ranked" : "");

  std::optional<Section> section;
  for (const Rule &rule : program.rules) {
    if (section != rule.section)
      text += fmt::format("\n{}.\n", keyword(keywords::sections, rule.section));
    section = rule.section;
    if (!rule.note.empty())
      text += "#note " + quote(rule.note.text()) + "\n";
    text += toText(rule) + "\n";
  }
  return text;
}

} // namespace al2lp
