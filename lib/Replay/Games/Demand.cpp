// A long body becomes a chain of short ones, which leaves the grounder no choice of order. Each
// call of a large relation gets a copy of its rules, restricted to the arguments that the chain has
// bound by then (the magic set transformation):
//
//   a(X) :- b(X), c(X,Y), not big(X,Y).      becomes
//
//   link(X,Y) :- b(X), c(X,Y).      asked(X,Y) :- link(X,Y).      copy(X,Y) :- asked(X,Y), ...
//   a(X) :- link(X,Y), not copy(X,Y).
//
// A copy serves one call, so it depends only on what comes before that call, and negation stays
// stratified. On a cycle that no longer follows, so a negated relation is derived whole there.
// Calls with no such negation in or between them share their copies.

#include "Replay/Games/Demand.h"

#include "Analysis/DependencyGraph.h"
#include "IR/Queries.h"
#include "IR/Walk.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace al2lp {
namespace {

/// Past this many rules in copies, relations are derived whole.
constexpr std::size_t copiedRuleLimit = 3'000;
/// A grounder orders a body with fewer joins well enough.
constexpr int joinsWorthChaining = 3;

using Variables = std::set<Term>;

template <class Part> bool isBound(const Part &part, const Variables &bound) {
  return std::ranges::all_of(variablesOf(part), [&](Term v) { return bound.contains(v); });
}

void addVariables(const Literal &literal, Variables &bound) {
  std::ranges::copy(variablesOf(literal), std::inserter(bound, bound.end()));
}

/// A relation for some of its arguments given, or for none if it is derived whole.
struct Version {
  Predicate predicate;
  /// The call that it is a copy for, or 0.
  std::size_t call = 0;
  std::vector<bool> given = {};
  /// Whether its caller is on a cycle.
  bool calledFromCycle = false;

  auto operator<=>(const Version &) const = default;
};

class Rewriter {
public:
  Rewriter(const Program &game, PredicateSet large)
      : game(&game), graph(game), timed(timedPredicates(game)), large(std::move(large)) {
    std::vector<Predicate> negators;
    for (const Predicate predicate : graph.predicates())
      for (const auto &dependency : graph.dependenciesOf(predicate))
        if (dependency.negative && this->large.contains(dependency.on))
          negators.push_back(predicate);
    negating = graph.dependingOn(negators, DependencyGraph::Span::OneState);
  }

  std::vector<Rule> run(Owners &owners) && {
    for (const Rule &rule : game->rules)
      if (!rule.head)
        rules.push_back(rule);
      else if (rule.head->term.name().isBuiltin())
        numberOf({rule.head->predicate()});
    while (!pending.empty()) {
      const Version version = std::move(pending.back());
      pending.pop_back();
      const std::size_t first = rules.size();
      for (const std::size_t index : graph.rulesFor(version.predicate))
        rewrite(game->rules[index], version);
      for (const Rule &rule : std::span(rules).subspan(first))
        if (!rule.isFact())
          owners.emplace(rule.head->predicate(), version.predicate);
    }
    return std::move(rules);
  }

private:
  /// The part of a rule that is placed so far.
  struct Chain {
    Rule link;
    Variables bound = {};
    int joins = 0;
    /// The call whose copies the next call may share, or 0.
    std::size_t sharedCall = 0;
  };

  std::size_t numberOf(const Version &version) {
    const auto [entry, isNew] = numbers.try_emplace(version, numbers.size());
    if (isNew) {
      pending.push_back(version);
      copiedRules += version.call == 0 ? 0 : graph.rulesFor(version.predicate).size();
    }
    return entry->second;
  }

  Atom answerOf(const Version &version, const Atom &original) {
    const std::size_t number = numberOf(version);
    return version.call == 0
               ? original
               : atom(Name::builtin(fmt::format("copy{}", number)), original.arguments());
  }

  Atom questionTo(const Version &version, const Atom &original) {
    std::vector<Term> arguments;
    for (std::size_t i = 0; i < version.given.size(); ++i)
      if (version.given[i])
        arguments.push_back(original.arguments()[i]);
    return atom(Name::builtin(fmt::format("asked{}", numberOf(version))), arguments);
  }

  [[nodiscard]] bool isLarge(const Literal &literal) const {
    const auto *plain = std::get_if<AtomLiteral>(&literal);
    return plain != nullptr && large.contains(plain->atom.predicate());
  }

  [[nodiscard]] bool needsChain(const Rule &rule) const {
    Variables bound;
    const auto joins = std::ranges::count_if(rule.body, [&](const Literal &literal) {
      const bool joins = isJoin(literal, bound);
      if (joins)
        addVariables(literal, bound);
      return joins;
    });
    return joins >= joinsWorthChaining ||
           std::ranges::any_of(rule.body, [&](const Literal &literal) { return isLarge(literal); });
  }

  /// A test if one is ready, or else the first atom that joins what is bound. A large relation
  /// waits for the atoms written before it.
  [[nodiscard]] std::size_t nextIn(const std::vector<Literal> &rest, const Variables &bound) const {
    std::tuple<int, std::size_t> best{std::numeric_limits<int>::max(), 0};
    bool followsAtom = false;
    for (std::size_t i = 0; i < rest.size(); ++i) {
      const bool isTest = isBound(rest[i], bound);
      if (isTest && !isLarge(rest[i]))
        return i;
      if (!isTest && positiveAtom(rest[i]) == nullptr)
        continue;
      const bool joins =
          std::ranges::any_of(variablesOf(rest[i]), [&](Term v) { return bound.contains(v); });
      if (!isLarge(rest[i]) || !followsAtom)
        best = std::min(best, {joins || isTest ? 0 : 1, i});
      followsAtom = followsAtom || !isLarge(rest[i]);
    }
    return std::get<1>(best);
  }

  Version versionFor(const AtomLiteral &call, const Version &caller, Chain &chain) {
    const Predicate predicate = call.atom.predicate();
    const bool recurses = graph.shareCycle(predicate, caller.predicate);
    const bool onCycle = caller.calledFromCycle || graph.isRecursive(caller.predicate);
    if (!large.contains(predicate) || copiedRules > copiedRuleLimit || (call.negated && onCycle) ||
        (recurses && caller.call == 0))
      return {predicate};
    std::vector<bool> given;
    // A term built around a variable could grow with each round of a recursion.
    for (const Term argument : call.atom.arguments())
      given.push_back(isBound(argument, chain.bound) &&
                      (!recurses || argument.isVariable() || argument.isGround()));
    if (std::ranges::count(given, true) == 0)
      return {predicate};
    if (recurses)
      return {predicate, caller.call, std::move(given), onCycle};
    if (call.negated || negating.contains(predicate)) {
      chain.sharedCall = 0;
      return {predicate, ++calls, std::move(given), onCycle};
    }
    if (chain.sharedCall == 0)
      chain.sharedCall = ++calls;
    return {predicate, chain.sharedCall, std::move(given), false};
  }

  /// Ends the current link in a new atom, over the variables that are still needed.
  void closeLink(Chain &chain, const std::vector<Literal> &rest) {
    if (chain.link.body.size() < 2)
      return;
    std::vector<Term> kept = variablesOf(Rule{.head = chain.link.head, .body = rest});
    std::erase_if(kept, [&](Term variable) { return !chain.bound.contains(variable); });
    const Atom link = atom(Name::builtin(fmt::format("link{}", rules.size())), kept);
    rules.push_back({.head = link, .body = std::exchange(chain.link.body, {positive(link)})});
    chain.joins = 1;
  }

  void rewrite(const Rule &rule, const Version &version) {
    Chain chain{.link = rule,
                .sharedCall = negating.contains(version.predicate) ? 0 : version.call};
    chain.link.head = answerOf(version, *rule.head);
    if (version.call == 0 && !needsChain(rule)) {
      forEachReadAtom(rule, [&](const Atom &read) { numberOf({read.predicate()}); });
      rules.push_back(std::move(chain.link));
      return;
    }
    std::vector<Literal> rest = std::exchange(chain.link.body, {});
    if (version.call != 0)
      append(chain, positive(questionTo(version, *rule.head)));
    while (!rest.empty()) {
      const auto next = rest.begin() + static_cast<std::ptrdiff_t>(nextIn(rest, chain.bound));
      Literal literal = *next;
      if (auto *call = std::get_if<AtomLiteral>(&literal)) {
        const Version callee = versionFor(*call, version, chain);
        if (callee.call != 0 || (chain.joins > 1 && isJoin(literal, chain.bound)))
          closeLink(chain, rest);
        if (callee.call != 0)
          rules.push_back({.head = questionTo(callee, call->atom), .body = chain.link.body});
        call->atom = answerOf(callee, call->atom);
      }
      append(chain, literal);
      rest.erase(next);
    }
    rules.push_back(std::move(chain.link));
  }

  /// Atoms of one state share its number, so the grounder may start from any that has a variable.
  /// A static set only multiplies what is bound, which a link would have to list.
  [[nodiscard]] bool isJoin(const Literal &literal, const Variables &bound) const {
    const Atom *read = positiveAtom(literal);
    return read != nullptr && !read->term.isGround() &&
           (timed.contains(read->predicate()) ||
            (read->arguments().size() > 1 && !isBound(literal, bound)));
  }

  void append(Chain &chain, const Literal &literal) const {
    chain.joins += isJoin(literal, chain.bound) ? 1 : 0;
    addVariables(literal, chain.bound);
    chain.link.body.push_back(literal);
  }

  const Program *game;
  DependencyGraph graph;
  PredicateSet timed;
  PredicateSet large;
  /// The relations that depend on the negation of a large one.
  PredicateSet negating;
  std::map<Version, std::size_t> numbers;
  std::vector<Version> pending;
  std::vector<Rule> rules;
  std::size_t calls = 0;
  std::size_t copiedRules = 0;
};

} // namespace

Owners evaluateOnDemand(Program &game, const PredicateSet &large) {
  Owners owners;
  game.rules = Rewriter(game, large).run(owners);
  // The new rules are called static until they are shown not to be.
  game.stage = Stage::Lowered;
  return owners;
}

} // namespace al2lp
