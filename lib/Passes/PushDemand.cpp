// Derives only those atoms of a wide predicate that its readers can ask for:
//
//   end :- count(a,0,N).  count(X,M,N) :- next(X,Y), add(X,M,L), count(Y,L,N).      become
//   need_count(a,0).      need_count(Y,L) :- need_count(X,M), next(X,Y), add(X,M,L).
//   end :- count(a,0,N).  count(X,M,N) :- need_count(X,M), next(X,Y), add(X,M,L), count(Y,L,N).
//
// These are magic sets. An atom that is not needed stands only in bodies that fail anyway, and no
// need depends on the predicate, so the program stays as stratified as it was.

#include "Analysis/DependencyGraph.h"
#include "Analysis/Domains.h"
#include "Analysis/Sizes.h"
#include "IR/Builtins.h"
#include "IR/Decided.h"
#include "IR/NameSupply.h"
#include "IR/Queries.h"
#include "IR/Walk.h"
#include "Passes/Common/WidePredicates.h"
#include "Passes/Pass.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace al2lp {
namespace {

/// The largest share of its atoms that may be needed, for a need to be worth its rules.
constexpr double worthwhileShare = 0.3;
/// An argument is left free if more than this share of its values is needed.
constexpr double freeShare = 0.7;
/// The most atoms that a need may have, as a share of the predicate's.
constexpr double largestNeed = 0.05;

/// One place where the wide predicate is read, and the other atoms that must hold there.
struct Call {
  Atom read;
  std::vector<Literal> filters;
  /// The head of a rule that reads its own predicate.
  std::optional<Atom> recursiveHead;
};

using Arguments = std::vector<std::size_t>;

/// A way to say which atoms are asked for.
struct Need {
  std::vector<Call> calls;
  Arguments bound;
  Section section;
  double share;
};

Atom needOf(const Atom &wide, Name need, const Arguments &bound) {
  std::vector<Term> terms;
  for (const std::size_t index : bound)
    terms.push_back(wide.arguments()[index]);
  return atom(need, terms);
}

/// The rule by which a call asks for atoms. It leaves out the filters that cannot narrow them.
Rule ruleFor(const Call &call, Name need, const Arguments &bound) {
  Rule rule{.head = needOf(call.read, need, bound)};
  std::vector<Literal> candidates = call.filters;
  if (call.recursiveHead)
    candidates.insert(candidates.begin(), positive(needOf(*call.recursiveHead, need, bound)));
  std::vector<Term> reached = variablesOf(rule.head->term);
  for (std::size_t next = 0; next < reached.size(); ++next)
    std::erase_if(candidates, [&](const Literal &filter) {
      if (!occursIn(reached[next], filter))
        return false;
      rule.body.push_back(filter);
      std::ranges::copy(variablesOf(filter), std::back_inserter(reached));
      return true;
    });
  return rule;
}

bool binds(const Call &call, std::size_t index, const Arguments &bound) {
  const Term argument = call.read.arguments()[index];
  // A need that built terms from its own could grow for ever.
  if (calculates(argument) ||
      (call.recursiveHead && !argument.isVariable() && !argument.isGround()))
    return false;
  return std::ranges::all_of(variablesOf(argument), [&](Term variable) {
    return (call.recursiveHead &&
            occursIn(variable, needOf(*call.recursiveHead, Name(), bound).term)) ||
           std::ranges::any_of(call.filters,
                               [&](const Literal &filter) { return occursIn(variable, filter); });
  });
}

void keepBindable(Arguments &bound, std::span<const Call> calls) {
  for (Arguments before; before != bound;) {
    before = bound;
    std::erase_if(bound, [&](std::size_t index) {
      return !std::ranges::all_of(calls, [&](const Call &c) { return binds(c, index, before); });
    });
  }
}

class Pusher {
public:
  Pusher(Program &program, const PassOptions &options)
      : program(program), options(options), domains(program, Domains::Heads::Applicable),
        typical(program, domains, Sizes::Fluents::AsAtFirst), names(program) {}

  /// Readers go first, so that what is needed of them narrows what they read.
  bool run() {
    bool changed = false;
    for (const Predicate wide : widePredicates(program, DependencyGraph(program), domains, options))
      changed = narrow(wide) || changed;
    return changed;
  }

private:
  bool narrow(Predicate wide) {
    const DependencyGraph graph(program);
    const auto isPlain = [&](std::size_t index) {
      const Rule &rule = program.rules[index];
      return !rule.choice && !calculates(rule) &&
             (rule.section == Section::Static || rule.section == Section::Always);
    };
    if (graph.isUnstratified(wide) || !std::ranges::all_of(graph.rulesFor(wide), isPlain))
      return false;

    const PredicateSet timed = timedPredicates(program);
    const Decided decided(program);
    const PredicateSet later = graph.dependingOn(std::array{wide, Predicate{builtin::does, 2}},
                                                 DependencyGraph::Span::OneState);
    const auto isStaticFilter = [&](Predicate filter) {
      return !later.contains(filter) && !timed.contains(filter) && decided.contains(filter);
    };
    const auto isStateFilter = [&](Predicate filter) {
      return !later.contains(filter) &&
             std::ranges::none_of(graph.rulesFor(filter), [&](std::size_t index) {
               const Rule &rule = program.rules[index];
               return rule.section == Section::Goal ||
                      (rule.section == Section::Transition && !rule.head->primed);
             });
    };
    Need need = needFor(wide, isStaticFilter, Section::Static);
    if (timed.contains(wide) && !decided.contains(wide))
      if (Need inState = needFor(wide, isStateFilter, Section::Always);
          inState.share <= need.share * worthwhileShare)
        need = std::move(inState);
    if (need.share > worthwhileShare)
      return false;
    addNeed(wide, need);
    return true;
  }

  /// Nothing if some reader is not a plain literal about the present state.
  std::vector<Call> callsOf(Predicate wide, const std::function<bool(Predicate)> &isFilter) const {
    std::vector<Call> calls;
    std::size_t reads = 0;
    for (const Rule &rule : program.rules) {
      forEachReadAtom(rule, [&](const Atom &read) { reads += read.predicate() == wide ? 1 : 0; });
      for (const Literal &literal : rule.body) {
        const auto *plain = std::get_if<AtomLiteral>(&literal);
        if (plain == nullptr || plain->atom.predicate() != wide || plain->atom.primed)
          continue;
        Call &call = calls.emplace_back(plain->atom);
        if (rule.head && rule.head->predicate() == wide)
          call.recursiveHead = rule.head;
        std::ranges::copy_if(rule.body, std::back_inserter(call.filters),
                             [&](const Literal &other) {
                               const Atom *filter = positiveAtom(other);
                               return filter != nullptr && !filter->primed &&
                                      !calculates(filter->term) && isFilter(filter->predicate());
                             });
      }
    }
    return reads == calls.size() ? calls : std::vector<Call>();
  }

  /// How many combinations of the bound arguments the calls from outside ask for.
  [[nodiscard]] double neededAtoms(std::span<const Call> calls, const Arguments &bound) const {
    double needed = 0;
    for (const Call &call : calls)
      if (!call.recursiveHead)
        needed += typical.atomsFrom(ruleFor(call, Name(), bound));
    return needed;
  }

  [[nodiscard]] double neededShare(Predicate wide, std::span<const Call> calls,
                                   const Arguments &bound) const {
    double needed = neededAtoms(calls, bound);
    for (const std::size_t index : bound)
      needed /= typical.valuesAt(wide, index);
    return needed;
  }

  Need needFor(Predicate wide, const std::function<bool(Predicate)> &isFilter,
               Section section) const {
    const std::vector<Call> calls = callsOf(wide, isFilter);
    Arguments bound(wide.arity);
    std::ranges::iota(bound, 0);
    keepBindable(bound, calls);
    for (std::size_t index = wide.arity; !options.eager && index-- > 0;) {
      Arguments fewer = bound;
      std::erase(fewer, index);
      keepBindable(fewer, calls);
      // A need can be far denser than the predicate itself.
      if (neededAtoms(calls, bound) > typical.atomsOf(wide) * largestNeed ||
          neededShare(wide, calls, bound) >
              freeShare * std::min(neededShare(wide, calls, fewer), 1.0))
        bound = fewer;
    }
    if (calls.empty() || bound.empty())
      return {calls, bound, section, 1};
    return {calls, bound, section, options.eager ? 0 : neededShare(wide, calls, bound)};
  }

  void addNeed(Predicate wide, const Need &chosen) {
    const auto &[calls, bound, section, share] = chosen;
    const Name need = names.fresh("need_" + wide.name.text());
    for (Rule &rule : program.rules)
      if (rule.head && rule.head->predicate() == wide)
        rule.body.insert(rule.body.begin(), positive(needOf(*rule.head, need, bound)));
    std::vector<Rule> added;
    for (const Call &call : calls) {
      Rule rule = ruleFor(call, need, bound);
      rule.section = section;
      rule.note = Name(fmt::format("The arguments for which `{}` is asked.", wide.name));
      const auto isSame = [&](const Rule &other) {
        return other.head == rule.head && other.body == rule.body;
      };
      if (std::ranges::count(rule.body, Literal(positive(*rule.head))) == 0 &&
          std::ranges::none_of(added, isSame))
        added.push_back(std::move(rule));
    }
    typical.define(added);
    std::ranges::move(added, std::back_inserter(program.rules));
  }

  Program &program;
  const PassOptions &options;
  const Domains domains;
  Sizes typical;
  NameSupply names;
};

} // namespace

bool pushDemand(Program &program, PassContext &context) {
  return program.stage == Stage::Expanded && Pusher(program, context.options).run();
}

} // namespace al2lp
