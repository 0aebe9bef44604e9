#include "Backend/Printer.h"

#include "Backend/Comment.h"
#include "Backend/RulePrinter.h"
#include "IR/Text.h"
#include "IR/Walk.h"

#include <fmt/format.h>

#include <set>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace al2lp {
namespace {

class Printer {
public:
  Printer(const Program &program, const PrintOptions &options)
      : program(program), options(options), dialect(dialectOf(options.target)) {
    for (const Predicate cost : program.minimized)
      priorities.emplace(cost, program.costsAreRanked ? priorities.size() + 1 : 1);
  }

  std::string print() && {
    printPart(Section::Static, dialect.basePart);
    printPart(Section::Always, dialect.stepPart);
    printPart(Section::Goal, dialect.goalPart);
    text += '\n';
    if (options.target == Target::Clingo)
      printDefined();
    printShown();
    return std::move(text);
  }

private:
  void printLine(std::string_view line) { text.append(line) += '\n'; }

  void printPart(Section section, std::string_view opening) {
    if (options.stepParameter)
      printLine("\n" + fmt::format(fmt::runtime(opening), toText(*options.stepParameter)));
    previous = nullptr;
    for (const Rule &rule : program.rules) {
      if (rule.section != section)
        continue;
      printComment(rule);
      printLine(printRule(section == Section::Goal ? retirable(rule) : rule, options.target));
      previous = &rule;
    }
    printCosts(section);
  }

  /// clingo keeps a rule of the check part for good unless it reads `query(t)`.
  [[nodiscard]] Rule retirable(Rule rule) const {
    if (options.target == Target::Clingo && options.stepParameter)
      rule.body.insert(rule.body.begin(), positive(atom(Name("query"), {*options.stepParameter})));
    return rule;
  }

  [[nodiscard]] std::string_view commentOf(const Rule &rule) const {
    if (!rule.note.empty())
      return rule.note.text();
    const bool quoted = rule.origin.isKnown() && (options.commentFacts || !rule.isFact());
    return quoted ? options.sources->text(rule.origin) : "";
  }

  void printComment(const Rule &rule) {
    if (options.sources == nullptr)
      return;
    // Comparing where the text lies keeps this quick for a long sentence with many rules.
    const std::string_view comment = commentOf(rule);
    if (previous != nullptr && comment.data() == commentOf(*previous).data())
      return;
    if (previous == nullptr || !previous->isFact() || !rule.isFact() || !rule.note.empty())
      text += '\n';
    text += asComment(comment);
  }

  /// A part minimises just the atoms that it defines, so that none counts twice.
  void printCosts(Section section) {
    const bool stepped = section != Section::Static;
    std::set<Term> patterns;
    for (const Rule &rule : program.rules) {
      if (rule.section != section || !rule.head || !priorities.contains(rule.head->predicate()))
        continue;
      std::vector<Term> arguments = numberedVariables(rule.head->arguments().size());
      arguments.front() = Term::variable("Cost");
      if (stepped)
        arguments.back() = rule.head->arguments().back();
      patterns.insert(rule.head->term.withArguments(arguments));
    }
    // iclingo ranks statements by their order, unless they are given one priority.
    for (const Term pattern : patterns)
      printLine(options.target == Target::Clingo
                    ? fmt::format("#minimize {{ Cost,{0} : {0} }}.", toText(pattern))
                    : fmt::format("#minimize [ {} = Cost @ {} ].", toText(pattern),
                                  priorities.at(Atom{pattern}.predicate())));
  }

  /// clingo remarks on a predicate that has no atom yet, and any without a fact may have none.
  void printDefined() {
    std::unordered_set<Predicate> certain;
    std::unordered_set<Predicate> needed(program.shown.begin(), program.shown.end());
    needed.insert(program.minimized.begin(), program.minimized.end());
    for (const Rule &rule : program.rules) {
      if (rule.isFact() && rule.section == Section::Static && rule.head->term.isValue())
        certain.insert(rule.head->predicate());
      forEachReadAtom(rule, [&](const Atom &read) { needed.insert(read.predicate()); });
    }
    constexpr std::size_t lineWidth = 80;
    std::string line;
    for (const Predicate predicate : std::set(needed.begin(), needed.end())) {
      if (certain.contains(predicate))
        continue;
      line += fmt::format("{}#defined {}.", line.empty() ? "" : " ", toText(predicate));
      if (line.size() > lineWidth)
        printLine(std::exchange(line, ""));
    }
    if (!line.empty())
      printLine(line);
  }

  void printShown() {
    if (options.target == Target::Iclingo || program.shown.empty())
      printLine(dialect.hideAll);
    for (const Predicate predicate : program.shown)
      printLine(fmt::format("#show {}.", toText(predicate)));
  }

  const Program &program;
  const PrintOptions &options;
  const Dialect &dialect;
  /// For each cost.
  std::unordered_map<Predicate, std::size_t> priorities;
  const Rule *previous = nullptr;
  std::string text;
};

} // namespace

std::string printProgram(const Program &program, const PrintOptions &options) {
  return Printer(program, options).print();
}

} // namespace al2lp
