#include "Gdl/GameBuilder.h"

#include "Gdl/Keywords.h"
#include "Gdl/SentenceForm.h"
#include "Support/Catalogue/Gdl.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <unordered_set>

namespace al2lp::gdl {
namespace {

constexpr int expansionLimit = 250'000;
/// A rule that would grow by more gets relations for its `or`s, where they can stand alone.
constexpr double mostAddedToARule = 2'000;

std::vector<Term> argumentsOf(const Expression &expression) {
  std::vector<Term> terms;
  for (const Expression &argument : expression.arguments) {
    if (argument.isVariable)
      terms.push_back(Term::variable(argument.word));
    else if (argument.arguments.empty())
      terms.push_back(constantFor(argument.word));
    else
      terms.push_back(Term::symbol(argument.word, argumentsOf(argument)));
  }
  return terms;
}

Atom atomFor(const Expression &expression) {
  const Keyword *keyword = findKeyword(expression.word);
  return atom(keyword ? keyword->predicate.name : expression.word, argumentsOf(expression));
}

Literal literalFor(Condition condition) {
  if (!condition.atom->is(keyword::distinct))
    return AtomLiteral{atomFor(*condition.atom), condition.negated};
  const std::vector<Term> sides = argumentsOf(*condition.atom);
  return Comparison{sides[0], condition.negated ? Relation::Equal : Relation::NotEqual, sides[1]};
}

template <class Visit> void forEachVariable(const Expression &expression, const Visit &visit) {
  if (expression.isVariable)
    visit(expression);
  for (const Expression &argument : expression.arguments)
    forEachVariable(argument, visit);
}

/// Whether an alternative binds all the `variables`, and by the state alone. No recursion can then
/// run through them.
bool bindsByState(const Alternative &alternative, std::map<Name, Expression> variables) {
  const bool isGround = variables.empty();
  for (const auto [atom, negated] : alternative) {
    if (!isGround && !atom->is(Name("true")) && !atom->is(keyword::distinct))
      return false;
    if (!negated && !atom->is(keyword::distinct))
      forEachVariable(*atom, [&](const Expression &variable) { variables.erase(variable.word); });
  }
  return variables.empty();
}

} // namespace

Expression GameBuilder::withOrsNamed(const Expression &formula, SourceRange origin) {
  if (formula.is(keyword::conjunction)) {
    Expression conjunction{formula.word, false, {}, formula.range};
    for (const Expression &operand : formula.arguments)
      conjunction.arguments.push_back(withOrsNamed(operand, origin));
    return conjunction;
  }
  const double added = literalsAddedBy({&formula, 1});
  if (!formula.is(keyword::disjunction) || added > mostAddedToARule ||
      addedLiterals + added > expansionLimit)
    return formula;

  std::map<Name, Expression> variables;
  forEachVariable(formula,
                  [&](const Expression &variable) { variables.emplace(variable.word, variable); });
  const std::vector<Alternative> alternatives = alternativesOf({&formula, 1});
  if (alternatives.empty() || !std::ranges::all_of(alternatives, [&](const Alternative &each) {
        return bindsByState(each, variables);
      }))
    return formula;

  // Neither notation lets an author start a relation with a capital.
  Expression named{Name(fmt::format("Either{}", ++namedOrs)), false, {}, formula.range};
  std::ranges::copy(std::views::values(variables), std::back_inserter(named.arguments));
  for (const Alternative &alternative : alternatives)
    addRule(named, alternative, origin);
  addedLiterals += added;
  return named;
}

void GameBuilder::add(const Expression &sentence) {
  const bool isRule = sentence.is(keyword::rule);
  if (isRule && sentence.arguments.empty()) {
    diagnostics.report(diag::malformedSentence, sentence.range, "this rule has no head");
    return;
  }
  const Expression &head = isRule ? sentence.arguments.front() : sentence;
  auto body = isRule ? std::span(sentence.arguments).subspan(1) : std::span<const Expression>();
  if (!checkForm(head, body, diagnostics))
    return;
  std::vector<Expression> shortened;
  if (literalsAddedBy(body) > mostAddedToARule) {
    for (const Expression &formula : body)
      shortened.push_back(withOrsNamed(formula, sentence.range));
    body = shortened;
  }
  if (!fitsExpansionLimit(body, sentence.range))
    return;
  const std::vector<Alternative> alternatives = alternativesOf(body);
  for (const Alternative &alternative : alternatives) {
    if (!checkSafety(head, alternative, alternatives.size() > 1))
      return;
    addRule(head, alternative, sentence.range);
  }
}

bool GameBuilder::fitsExpansionLimit(std::span<const Expression> body, SourceRange sentence) {
  const double total = addedLiterals + literalsAddedBy(body);
  if (total > expansionLimit) {
    diagnostics.report(diag::tooManyAlternatives, sentence, expansionLimit)
        .note({}, "give each `or` a relation of its own");
    return false;
  }
  addedLiterals = total;
  return true;
}

bool GameBuilder::checkSafety(const Expression &head, const Alternative &body, bool oneOfSeveral) {
  std::unordered_set<Name> known;
  for (const Condition condition : body)
    if (!condition.negated && !condition.atom->is(keyword::distinct))
      forEachVariable(*condition.atom,
                      [&](const Expression &variable) { known.insert(variable.word); });

  bool safe = true;
  const auto check = [&](const Expression &variable) {
    if (!known.insert(variable.word).second)
      return;
    safe = false;
    Diagnostic &error =
        diagnostics.report(diag::unsafeRule, variable.range, sources.text(variable.range));
    if (oneOfSeveral)
      error.note({}, "each alternative of an `or` must bind it, or else a literal outside it");
  };
  forEachVariable(head, check);
  for (const Condition condition : body)
    forEachVariable(*condition.atom, check);
  return safe;
}

void GameBuilder::addRule(const Expression &head, const Alternative &body, SourceRange origin) {
  Rule rule{.head = atomFor(head), .origin = origin};
  if (const Keyword *keyword = findKeyword(head.word))
    rule.section = keyword->section.value_or(Section::Static);
  rule.head->primed = rule.section == Section::Transition;
  Game::Places places{head.range, {}};
  for (const Condition condition : body) {
    rule.body.push_back(literalFor(condition));
    places.body.push_back(condition.atom->range);
  }
  game.program.rules.push_back(std::move(rule));
  game.places.push_back(std::move(places));
}

} // namespace al2lp::gdl
