// Where a rule tests many variables against a wide static predicate, and each of that predicate's
// rules tests them one by one, the join becomes a walk along a decision diagram:
//
//   one(A,B,C) :- on(A), off(B), off(C).      and two more rules like it
//   good :- p(A), q(B), r(C), one(A,B,C).
//
// becomes, with a table `one_edge(Level,From,Value,To)`,
//
//   prefix(N) :- p(A), one_edge(1,0,A,N).
//   prefix_2(N) :- prefix(M), q(B), one_edge(2,M,B,N).      and so on, up to `good`.
//
// The diagram has a path for each rule of the predicate, so it accepts the same values. Neither the
// predicate nor the join is listed, only the nodes that each prefix of the variables reaches.

#include "IR/NameSupply.h"
#include "IR/Queries.h"
#include "IR/Substitution.h"
#include "IR/Walk.h"
#include "Passes/Common/WidePredicates.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

namespace al2lp {
namespace {

/// With fewer, the join is about as small as the walk.
constexpr std::size_t fewestVariables = 5;
/// A rule walks all its diagrams at once, so their widths multiply.
constexpr double widestWalk = 4'096;

const Term value = Term::variable("Value");

/// What one rule asks of one variable, which it calls `value`.
using Test = std::vector<Literal>;
/// The number of a test for each variable in turn.
using Path = std::vector<std::size_t>;

Term number(std::size_t count) { return Term::integer(static_cast<std::int32_t>(count)); }

/// One of its nodes stands for the paths that are left, so equal remainders share a node.
struct Diagram {
  explicit Diagram(const std::set<Path> &paths) {
    std::map<std::set<Path>, std::size_t> nodes{{paths, 0}};
    for (std::size_t level = 0; level < paths.begin()->size(); ++level) {
      std::map<std::set<Path>, std::size_t> next;
      for (const auto &[remainders, from] : nodes) {
        std::map<std::size_t, std::set<Path>> byTest;
        for (const Path &path : remainders)
          byTest[path.front()].emplace(path.begin() + 1, path.end());
        for (const auto &[test, rest] : byTest)
          edges.push_back({level, from, test, next.try_emplace(rest, next.size()).first->second});
      }
      nodes = std::move(next);
      width = std::max(width, nodes.size());
    }
  }

  struct Edge {
    std::size_t level;
    std::size_t from;
    std::size_t test;
    std::size_t to;
  };
  std::vector<Edge> edges;
  std::size_t width = 1;
};

bool testsOnlyItsArguments(const Rule &definition) {
  return definition.section == Section::Static && isPlain(definition) &&
         std::ranges::equal(variablesOf(definition), definition.head->arguments());
}

class Chainer {
public:
  Chainer(const Program &program, Predicate wide, std::size_t fewest)
      : program(program), wide(wide), fewest(fewest), names(program) {
    std::ranges::copy_if(program.rules, std::back_inserter(definitions),
                         [&](const Rule &rule) { return defines(rule); });
  }

  /// The new rules, if every reader can do without the predicate.
  std::optional<std::vector<Rule>> run() {
    if (definitions.empty() || !std::ranges::all_of(definitions, testsOnlyItsArguments))
      return std::nullopt;
    for (const Rule &rule : program.rules) {
      std::size_t reads = 0;
      forEachReadAtom(rule, [&](const Atom &read) { reads += read.predicate() == wide ? 1 : 0; });
      if (reads == 0 && !defines(rule))
        rules.push_back(rule);
      else if (reads > 0 && !chain(rule, reads))
        return std::nullopt;
    }
    return std::move(rules);
  }

private:
  [[nodiscard]] bool defines(const Rule &rule) const {
    return rule.head && rule.head->predicate() == wide;
  }

  std::size_t numberOf(const Test &test) {
    const auto known = std::ranges::find_if(
        tests, [&](const Test &other) { return std::ranges::is_permutation(test, other); });
    const auto index = static_cast<std::size_t>(known - tests.begin());
    if (known == tests.end())
      tests.push_back(test);
    return index;
  }

  /// Nothing if a literal of a definition relates two of the variables.
  std::optional<std::set<Path>> pathsOf(const Atom &call, const std::vector<Term> &variables) {
    std::set<Path> paths;
    for (Rule definition : definitions) {
      substitute(definition, std::views::zip(definition.head->arguments(), call.arguments()) |
                                 std::ranges::to<Substitution>());
      std::vector<Test> byLevel(variables.size());
      for (Literal &literal : definition.body) {
        const std::vector<Term> used = variablesOf(literal);
        if (used.size() > 1)
          return std::nullopt;
        const Term subject = used.empty() ? variables.front() : used.front();
        rewriteTerms(literal, [&](Term term) { return substitute(term, {{subject, value}}); });
        byLevel[std::ranges::find(variables, subject) - variables.begin()].push_back(literal);
      }
      Path path;
      for (const Test &test : byLevel)
        path.push_back(numberOf(test));
      paths.insert(std::move(path));
    }
    return paths;
  }

  struct Table {
    Name name;
    std::size_t width;
  };

  Table tableOf(const std::set<Path> &paths) {
    if (const auto known = tables.find(paths); known != tables.end())
      return known->second;
    const Diagram diagram(paths);
    const Name name = names.fresh(wide.name.text() + "_edge");
    const Name note(fmt::format("A decision diagram for `{}`.", wide.name.text()));
    for (const auto &[level, from, test, to] : diagram.edges)
      rules.push_back({.head = atom(name, {number(level + 1), number(from), value, number(to)}),
                       .body = tests[test],
                       .note = note});
    return tables[paths] = {name, diagram.width};
  }

  bool chain(Rule reader, std::size_t reads) {
    std::vector<Atom> calls;
    std::erase_if(reader.body, [&](const Literal &literal) {
      const Atom *read = positiveAtom(literal);
      if (read == nullptr || read->predicate() != wide)
        return false;
      calls.push_back(*read);
      return true;
    });
    if (calls.size() != reads || !isPlain(reader) ||
        (reader.section != Section::Static && reader.section != Section::Always))
      return false;
    const std::vector<Term> variables = variablesOf(calls.front().term);
    if (variables.size() < fewest)
      return false;

    const auto isFlat = [](Term term) { return term.isVariable() || isConstant(term); };
    std::vector<Name> walked;
    double width = 1;
    for (const Atom &call : calls) {
      const bool fits = std::ranges::all_of(call.arguments(), isFlat) &&
                        std::ranges::is_permutation(variablesOf(call.term), variables);
      const auto paths = fits ? pathsOf(call, variables) : std::nullopt;
      if (!paths)
        return false;
      const Table table = tableOf(*paths);
      walked.push_back(table.name);
      width *= static_cast<double>(table.width);
    }
    const auto links = width <= widestWalk ? takeLinks(reader, variables) : std::nullopt;
    if (links)
      addWalk(std::move(reader), *links, variables, walked);
    return links.has_value();
  }

  /// Takes the positive atoms out of the reader, each for the level of its variable. Nothing if
  /// anything else needs one of the variables, or an atom has two.
  static std::optional<std::vector<std::vector<Literal>>>
  takeLinks(Rule &reader, const std::vector<Term> &variables) {
    std::vector<std::vector<Literal>> links(variables.size());
    for (Literal &literal : std::exchange(reader.body, {})) {
      const auto isUsed = [&](Term variable) { return occursIn(variable, literal); };
      const auto used = std::ranges::find_if(variables, isUsed);
      if (positiveAtom(literal) == nullptr || std::ranges::count_if(variables, isUsed) > 1)
        reader.body.push_back(std::move(literal));
      else
        links[used == variables.end() ? 0 : used - variables.begin()].push_back(std::move(literal));
    }
    const auto isNeeded = [&](Term variable) { return occurrences(variable, reader) > 0; };
    return std::ranges::any_of(variables, isNeeded) ? std::nullopt : std::optional(links);
  }

  void addWalk(Rule reader, const std::vector<std::vector<Literal>> &links,
               const std::vector<Term> &variables, const std::vector<Name> &walked) {
    // What the rules from each level on mention.
    std::vector<Rule> later(links.size() + 1, reader);
    for (std::size_t level = links.size(); level-- > 0;) {
      later[level] = later[level + 1];
      later[level].body.append_range(links[level]);
    }
    // A variable of the walk need not stand in any other atom.
    Rule whole = later.front();
    whole.body.emplace_back(positive(atom(wide.name, variables)));
    NameSupply unused = variableNames(whole);
    std::vector<Term> nodes(walked.size(), number(0));
    std::optional<Atom> prefix;
    for (std::size_t level = 0; level < links.size(); ++level) {
      Rule link{.section = reader.section, .body = links[level], .origin = reader.origin};
      if (prefix)
        link.body.insert(link.body.begin(), positive(*prefix));
      std::vector<Term> carried = variablesOf(link);
      std::erase_if(carried, [&](Term each) { return occurrences(each, later[level + 1]) == 0; });
      for (auto [table, node] : std::views::zip(walked, nodes)) {
        const Term next = Term::variable(unused.fresh("Node"));
        link.body.emplace_back(
            positive(atom(table, {number(level + 1), node, variables[level], next})));
        carried.push_back(node = next);
      }
      prefix = link.head = atom(names.fresh("prefix"), carried);
      rules.push_back(std::move(link));
    }
    reader.body.emplace_back(positive(*prefix));
    rules.push_back(std::move(reader));
  }

  const Program &program;
  Predicate wide;
  /// Of the variables in a walk.
  std::size_t fewest;
  NameSupply names;
  std::vector<Rule> definitions;
  std::vector<Test> tests;
  std::map<std::set<Path>, Table> tables;
  std::vector<Rule> rules;
};

} // namespace

bool chainWideTests(Program &program, PassContext &context) {
  const std::size_t fewest = context.options.eager ? 2 : fewestVariables;
  const auto couldBeWalked = [&](const Rule &rule) {
    return rule.head && rule.head->arguments().size() >= fewest && testsOnlyItsArguments(rule);
  };
  if (program.stage != Stage::Expanded || std::ranges::none_of(program.rules, couldBeWalked))
    return false;
  const DependencyGraph graph(program);
  const Domains domains(program, Domains::Heads::Applicable);
  bool changed = false;
  for (const Predicate wide : widePredicates(program, graph, domains, context.options))
    if (auto rules =
            graph.isRecursive(wide) ? std::nullopt : Chainer(program, wide, fewest).run()) {
      program.rules = std::move(*rules);
      changed = true;
    }
  return changed;
}

} // namespace al2lp
