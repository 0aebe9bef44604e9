#include "Fal/Lowering/SetPredicates.h"

#include "IR/Arithmetic.h"

#include <fmt/format.h>

namespace al2lp::fal {
namespace {

constexpr std::int64_t spelledMemberLimit = 3;

std::string wordFor(std::int64_t number) {
  return fmt::format("{}{}", number < 0 ? "minus" : "", std::abs(number));
}

std::string nameFor(const ValueSet &set) {
  if (!set.sort().empty())
    return set.sort().text();
  if (set.intervals().size() == 1 && !set.hasConstants())
    return fmt::format("from_{}_to_{}", wordFor(set.hull().low), wordFor(set.hull().high));
  if (set.empty() || set.size() > spelledMemberLimit)
    return "set";
  std::string name = "one_of";
  for (const auto [low, high] : set.intervals())
    for (std::int64_t number = low; number <= high; ++number)
      name += "_" + wordFor(number);
  for (const Name constant : set.sortedConstants())
    name += "_" + constant.text();
  return name;
}

std::vector<Term> termsFor(const ValueSet &set) {
  std::vector<Term> terms;
  for (auto [low, high] : set.intervals()) {
    // A grounder that counts up to the largest integer overflows.
    if (high == largestInteger)
      terms.push_back(integer(high--));
    if (low == high)
      terms.push_back(integer(low));
    else if (low < high)
      terms.push_back(Term::operation(Operator::Interval, {integer(low), integer(high)}));
  }
  for (const Name constant : set.sortedConstants())
    terms.push_back(Term::symbol(constant));
  return terms;
}

} // namespace

Name SetPredicates::membersOf(const ValueSet &set) {
  const bool isSort = !set.sort().empty();
  Name &name = isSort ? sorts[set.sort()] : unnamed[set];
  if (!name.empty())
    return name;
  name = names.fresh(nameFor(set));
  const SourceRange origin = isSort ? declarations.sorts.at(set.sort()).origin : SourceRange();
  const Name note(fmt::format("The {} {}.", isSort ? "sort" : "set", set));
  for (const Term member : termsFor(set))
    rules.push_back({.head = atom(name, {member}), .origin = origin, .note = note});
  return name;
}

Name SetPredicates::copiesOf(const ValueSet &set) {
  if (const auto known = copies.find(set); known != copies.end())
    return known->second;
  const Term number = Term::variable("N");
  const Atom member = atom(membersOf(set), {number});
  const Name name = names.fresh("number");
  rules.push_back({.head = atom(name, {number, number}),
                   .body = {positive(member)},
                   .note = Name("Keeps constants away from arithmetic.")});
  return copies[set] = name;
}

Name SetPredicates::ranksOf(const ValueSet &set) {
  const auto [entry, isNew] = ranks.try_emplace(set);
  if (!isNew)
    return entry->second;
  const Name name = entry->second = names.fresh("rank");
  const Name note(fmt::format("The order in which a sum runs over {}.", set));
  const Term rank = Term::variable("Rank");
  std::int64_t first = 0;
  for (const Term member : termsFor(set)) {
    if (!member.isOperation()) {
      rules.push_back({.head = atom(name, {member, integer(first++)}), .note = note});
      continue;
    }
    const Term low = member.arguments().front();
    const std::int64_t span = member.arguments().back().value() - low.value();
    const Term offsets = Term::operation(Operator::Interval, {integer(0), integer(span)});
    rules.push_back({.head = atom(name, {low + rank, integer(first) + rank}),
                     .body = {Comparison{rank, Relation::Equal, offsets}},
                     .note = note});
    first += span + 1;
  }
  return name;
}

} // namespace al2lp::fal
