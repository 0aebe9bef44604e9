// Gives a function with two values and a default one atom, which says that it is not the default:
//
//   lit'(X,false) :- press(X).      becomes      unset_lit'(X) :- press(X).
//   dark :- lit(1,false).                        dark :- lamp(1), not lit(1).
//                                                lit'(X) :- lit(X), not unset_lit'(X).
//                                                :- unset_lit'(X), lit'(X).
//
// Such a function always has a value, so the default holds exactly when the other value does not.
// A fluent that could support its own return to the default is left as it is.

#include "Analysis/DependencyGraph.h"
#include "IR/Builtins.h"
#include "IR/NameSupply.h"
#include "IR/Text.h"
#include "IR/Walk.h"
#include "Passes/Common/FunctionParts.h"
#include "Passes/Pass.h"

#include <algorithm>
#include <set>
#include <utility>

namespace al2lp {
namespace {

struct Boolean {
  Function function;
  /// The value that is not the default, and the predicate that stands for it.
  Term marked;
  Name name;
  /// The predicate that says that a rule gives the default, and where such rules stand.
  Name unset;
  std::set<Section> unsetIn = {};
  /// Whether some rule still reads the value as an argument.
  bool isReadWhole = false;

  [[nodiscard]] Term usual() const { return *function.defaultValue; }
};

Atom withoutValue(const Atom &whole, Name name) {
  return {Term::symbol(name, whole.arguments().first(whole.arguments().size() - 1)), whole.primed};
}

std::optional<Term> markedValue(const Function &function, const Program &program,
                                const DependencyGraph &graph) {
  std::set<Term> values;
  for (const std::size_t index : graph.rulesFor({function.range, 1})) {
    const Rule &rule = program.rules[index];
    if (!rule.isFact() || !rule.head->term.isValue())
      return std::nullopt;
    values.insert(rule.head->arguments()[0]);
  }
  if (values.size() != 2 || values.erase(*function.defaultValue) == 0)
    return std::nullopt;
  const bool mayBeCircular =
      function.kind == FunctionKind::Fluent && graph.isRecursive(function.predicate());
  for (const std::size_t index : graph.rulesFor(function.predicate())) {
    const Rule &rule = program.rules[index];
    if (rule.choice || (mayBeCircular && rule.head->arguments().back() != *values.begin()))
      return std::nullopt;
  }
  return *values.begin();
}

class Rewriter {
public:
  explicit Rewriter(Program &program) : program(program) {
    const DependencyGraph graph(program);
    NameSupply names(program);
    for (const Function &function : program.functions) {
      if (function.kind == FunctionKind::Action || !function.defaultValue)
        continue;
      if (const std::optional<Term> marked = markedValue(function, program, graph)) {
        const std::string &text = function.name.text();
        const Name name =
            *marked == trueValue ? function.name : names.fresh(text + "_is_" + toText(*marked));
        indices.emplace(function.predicate(), booleans.size());
        booleans.push_back({function, *marked, name, names.fresh("unset_" + name.text())});
      }
    }
  }

  bool run() {
    if (booleans.empty())
      return false;
    for (Rule &rule : std::exchange(program.rules, {})) {
      rewriteBody(rule);
      rewriteHead(std::move(rule));
    }
    for (const Boolean &boolean : booleans)
      declare(boolean);
    std::erase_if(program.functions,
                  [&](const Function &function) { return indices.contains(function.predicate()); });
    return true;
  }

private:
  Boolean *find(const Atom &atom) {
    const auto found = indices.find(atom.predicate());
    return found == indices.end() ? nullptr : &booleans[found->second];
  }

  void rewriteBody(Rule &rule) {
    const std::vector<Literal> body = std::exchange(rule.body, {});
    for (const Literal &literal : body) {
      const auto *plain = std::get_if<AtomLiteral>(&literal);
      const Boolean *boolean = plain != nullptr ? find(plain->atom) : nullptr;
      if (boolean == nullptr || !rewriteRead(*plain, *boolean, body, rule.body))
        rule.body.push_back(literal);
    }
    forEachReadAtom(rule, [&](const Atom &read) {
      if (Boolean *boolean = find(read))
        boolean->isReadWhole = true;
    });
  }

  static bool rewriteRead(const AtomLiteral &read, const Boolean &boolean,
                          const std::vector<Literal> &body, std::vector<Literal> &rewritten) {
    const Term value = read.atom.arguments().back();
    const Atom single = withoutValue(read.atom, boolean.name);
    const Literal excludesDefault = Comparison{value, Relation::NotEqual, boolean.usual()};
    if (value == boolean.marked) {
      rewritten.emplace_back(AtomLiteral{single, read.negated});
    } else if (!read.negated && value == boolean.usual()) {
      std::ranges::copy(domainGuards(boolean.function, single.arguments()),
                        std::back_inserter(rewritten));
      rewritten.emplace_back(negative(single));
    } else if (!read.negated && std::ranges::count(body, excludesDefault) > 0) {
      rewritten.emplace_back(positive(single));
      rewritten.emplace_back(Comparison{value, Relation::Equal, boolean.marked});
    } else {
      return false;
    }
    return true;
  }

  void rewriteHead(Rule rule) {
    Boolean *boolean = rule.head ? find(*rule.head) : nullptr;
    if (boolean == nullptr) {
      program.rules.push_back(std::move(rule));
      return;
    }
    const Atom head = *rule.head;
    const Term value = head.arguments().back();
    for (const Term given : {boolean->marked, boolean->usual()}) {
      if (value.isValue() && value != given)
        continue;
      Rule &variant = program.rules.emplace_back(rule);
      if (!value.isValue())
        variant.body.emplace_back(Comparison{value, Relation::Equal, given});
      variant.head = withoutValue(head, given == boolean->marked ? boolean->name : boolean->unset);
      if (given == boolean->usual())
        boolean->unsetIn.insert(rule.section);
    }
  }

  void declare(const Boolean &boolean) {
    const Function &function = boolean.function;
    const FunctionParts parts(function);
    const Atom single = parts.at(boolean.name);
    const Atom unset = parts.at(boolean.unset);
    const auto add = [&](std::string_view note, Section section, std::optional<Atom> head,
                         std::vector<Literal> body) {
      program.rules.push_back(parts.rule(note, section, head, std::move(body)));
    };
    const std::string_view unique = "{} has one value at most.";
    for (const Section section : boolean.unsetIn)
      add(unique, section, {},
          section == Section::Transition
              ? std::vector<Literal>{positive(unset.prime()), positive(single.prime())}
              : std::vector<Literal>{positive(unset), positive(single)});
    if (function.kind == FunctionKind::Fluent)
      add("{} keeps its value, unless it is given another.", Section::Transition, single.prime(),
          {positive(single), negative(unset.prime())});
    if (boolean.isReadWhole) {
      add("The value of {}.", parts.section, parts.at(function.name, boolean.marked),
          {positive(single)});
      add("The value of {}.", parts.section, parts.at(function.name, boolean.usual()),
          parts.inDomain({negative(single)}));
    }
    if (function.kind != FunctionKind::Static)
      program.timed.insert(program.timed.end(), {single.predicate(), unset.predicate()});
  }

  Program &program;
  std::vector<Boolean> booleans;
  std::unordered_map<Predicate, std::size_t> indices;
};

} // namespace

bool singleAtomBooleans(Program &program, PassContext & /*context*/) {
  return !program.functions.empty() && Rewriter(program).run();
}

} // namespace al2lp
