#include "Analysis/Report.h"

#include "Analysis/DependencyGraph.h"
#include "Analysis/Domains.h"
#include "IR/Text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace al2lp {
namespace {

/// Three or more integers in a row become an interval.
std::vector<std::string> describeShapes(std::span<const Term> shapes) {
  std::vector<std::string> parts;
  for (std::size_t first = 0; first < shapes.size(); ++first) {
    std::size_t last = first;
    while (last + 1 < shapes.size() && shapes[last + 1].isInteger() &&
           shapes[last + 1].value() == shapes[last].value() + 1)
      ++last;
    parts.push_back(toText(shapes[first]));
    if (last >= first + 2) {
      parts.back() += ".." + toText(shapes[last]);
      first = last;
    }
  }
  return parts;
}

std::string dotString(Predicate predicate) {
  std::string text = "\"";
  for (const char letter : toText(predicate)) {
    if (letter == '"' || letter == '\\')
      text += '\\';
    text += letter == '&' ? "&amp;" : std::string(1, letter);
  }
  return text + '"';
}

} // namespace

std::string describeDomains(const Program &program) {
  const Domains domains(program, Domains::Heads::All);
  std::string text;
  for (const auto &[position, domain] : domains.all()) {
    std::vector<std::string> parts = describeShapes(domain.shapes);
    if (domain.open)
      parts.emplace_back("...");
    text += fmt::format("{} {}, argument {}: {{{}}}{}\n",
                        position.of == Position::Of::Predicate ? "predicate" : "function",
                        toText(Predicate{position.name, position.arity}), position.index + 1,
                        fmt::join(parts, ", "), domain.nests ? " (unbounded)" : "");
  }
  return text;
}

std::string describeDependencies(const Program &program) {
  const DependencyGraph graph(program);
  const PredicateSet timed = timedPredicates(program);
  std::string text = "digraph dependencies {\n";
  for (const Predicate predicate : graph.predicates())
    text += fmt::format("  {}{};\n", dotString(predicate),
                        timed.contains(predicate) ? " [style=filled]" : "");
  for (const Predicate predicate : graph.predicates()) {
    std::set<std::tuple<Predicate, bool, bool>> edges;
    for (const auto &dependency : graph.dependenciesOf(predicate))
      edges.emplace(dependency.on, dependency.negative,
                    dependency.earlier && timed.contains(dependency.on));
    for (const auto &[read, negative, earlier] : edges)
      text += fmt::format("  {} -> {}{}{};\n", dotString(read), dotString(predicate),
                          negative ? " [style=dashed]" : "", earlier ? " [label=next]" : "");
  }
  return text + "}\n";
}

} // namespace al2lp
