#include "Gdl/Scores.h"

#include "IR/Builtins.h"
#include "IR/Walk.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace al2lp::gdl {

std::optional<int> valueOfScore(Term term) {
  if (term.isInteger())
    return term.value();
  if (!term.isSymbol() || !term.arguments().empty())
    return std::nullopt;
  std::string_view text = term.name().text();
  if (text.starts_with('+') && !text.starts_with("+-"))
    text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value != std::trunc(value) ||
      value < std::numeric_limits<int>::min() || value > std::numeric_limits<int>::max())
    return std::nullopt;
  return static_cast<int>(value);
}

std::vector<Term> termsOfScores(const Program &game, const Domains &domains) {
  const Position score = argumentOf(Predicate{builtin::goal, 2}, 1);
  if (!domains.at(score).open)
    return domains.at(score).shapes;

  // The domain has dropped some. A game has no arithmetic, so each is written in some head.
  std::map<Position, std::vector<Term>> written;
  std::map<Position, std::vector<Position>> copiedFrom;
  for (std::size_t index = 0; index < 2; ++index)
    copiedFrom[argumentOf(Predicate{builtin::does, 2}, index)] = {
        argumentOf(Predicate{builtin::legal, 2}, index)};
  for (const Rule &rule : game.rules)
    if (rule.head)
      forEachPosition(*rule.head, [&](Position position, Term term) {
        if (term.isVariable())
          copiedFrom[position].push_back(*domains.tightestPosition(rule, term));
        else
          written[position].push_back(shapeOf(term));
      });
  std::set<Term> shapes;
  std::set<Position> seen{score};
  for (std::vector<Position> pending{score}; !pending.empty();) {
    const Position position = pending.back();
    pending.pop_back();
    shapes.insert(domains.at(position).shapes.begin(), domains.at(position).shapes.end());
    if (!domains.at(position).open)
      continue;
    shapes.insert(written[position].begin(), written[position].end());
    std::ranges::copy_if(copiedFrom[position], std::back_inserter(pending),
                         [&](Position source) { return seen.insert(source).second; });
  }
  return {shapes.begin(), shapes.end()};
}

} // namespace al2lp::gdl
