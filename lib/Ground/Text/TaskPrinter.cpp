#include "Ground/Text/Formulas.h"
#include "Ground/Text/TaskText.h"
#include "IR/Keywords.h"
#include "IR/Text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace al2lp::ground {
namespace {

using Words = std::vector<std::string>;

std::string listed(const Words &words) { return fmt::to_string(fmt::join(words, ", ")); }

std::string listed(std::span<const Term> terms) {
  Words words;
  for (const Term term : terms)
    words.push_back(al2lp::toText(term));
  return listed(words);
}

class Printer {
public:
  explicit Printer(const Task &task) : task(task), formula(task) {}

  std::string print() {
    printDeclarations();
    beginParagraph();
    text += formula.axioms();
    beginParagraph();
    printStart();
    beginParagraph();
    printWhatStatesSatisfy();
    beginParagraph();
    for (const Action &action : task.actions)
      printAction(action);
    for (const Operator &op : task.operators)
      printOperator(op);
    beginParagraph();
    printObjective();
    return std::move(text);
  }

private:
  void beginParagraph() { text += text.ends_with("\n\n") ? "" : "\n"; }

  void sentence(std::string_view keyword, std::string_view rest) {
    text.append(keyword).append(rest.empty() ? "" : " ").append(rest).append(".\n");
  }

  [[nodiscard]] std::string nameOf(AtomIndex atom) const { return formula(signalOf(atom)); }

  template <class Items, class Atom = std::identity>
  [[nodiscard]] Items inTextOrder(Items items, Atom atomOf = {}) const {
    std::ranges::sort(items, {},
                      [&](const auto &item) { return formula.rankOf(std::invoke(atomOf, item)); });
    return items;
  }

  [[nodiscard]] std::string valuesOf(const MutexGroup &group) const {
    Words values;
    for (const AtomIndex atom : inTextOrder(group.atoms))
      values.push_back(nameOf(atom));
    if (!group.exactlyOne)
      values.emplace_back("#none");
    return listed(values);
  }

  [[nodiscard]] std::string assignment(AtomIndex atom, Signal value) const {
    return value.isConstant() ? formula(signalOf(atom).negatedIf(value == never))
                              : nameOf(atom) + " := " + formula(value);
  }

  [[nodiscard]] std::string amountsOf(const Cost &cost) const {
    Words amounts;
    if (cost.fixed != 0)
      amounts.push_back(std::to_string(cost.fixed));
    for (const auto &[condition, amount] : cost.charges)
      amounts.push_back(fmt::format("{} #if {}", amount, formula(condition)));
    return listed(amounts);
  }

  void printDeclarations() {
    sentence(task.level == Level::Operators ? "#operatorTask" : "#transitionSystem", "");
    sentence("#policy", keywords::policies[static_cast<std::size_t>(task.policy)]);
    if (!task.roles.empty())
      sentence("#roles", listed(task.roles));
    beginParagraph();
    for (const MutexGroup &variable : task.variables)
      sentence("#variable", valuesOf(variable));
    for (AtomIndex atom = 0; task.level != Level::Operators && atom < task.atoms.size(); ++atom)
      sentence("#atom", nameOf(atom));
    for (const Term choice : task.choices)
      sentence("#choice", al2lp::toText(choice));
  }

  void printStart() {
    std::vector<AtomIndex> atoms;
    for (AtomIndex atom = 0; atom < task.atoms.size(); ++atom)
      if (task.atoms[atom].initial != never)
        atoms.push_back(atom);
    for (const AtomIndex atom : inTextOrder(atoms))
      sentence("#init", assignment(atom, task.atoms[atom].initial));
    if (task.start != always)
      sentence("#start", formula(task.start));
  }

  void printWhatStatesSatisfy() {
    if (task.valid != always)
      sentence("#valid", formula(task.valid));
    for (const MutexGroup &group : task.mutexes)
      sentence("#mutex", valuesOf(group));
    for (const Signal invariant : task.invariants)
      sentence("#invariant", formula(invariant));
  }

  void printAction(const Action &action) {
    const std::string name = al2lp::toText(action.name);
    const std::string taken = formula(action.taken);
    sentence("#action", name + (taken == name ? "" : " #taken " + taken) +
                            (action.legal == always ? "" : " #legal " + formula(action.legal)));
  }

  void clause(std::string_view keyword, std::string_view rest) {
    if (!rest.empty())
      text.append("\n  ").append(keyword).append(" ").append(rest);
  }

  void printOperator(const Operator &op) {
    const bool isStep = task.level == Level::TransitionSystem;
    text += isStep ? "#step" : "#operator";
    text += op.isIdle() ? "" : " " + listed(op.does);
    clause("#pre", op.precondition == always ? "" : formula(op.precondition));
    const std::vector<Effect> effects = inTextOrder(op.effects, &Effect::atom);
    Words unconditional;
    for (const auto &[atom, value] : effects)
      if (value.isConstant())
        unconditional.push_back(assignment(atom, value));
    const std::string_view keyword = isStep ? "#next" : "#effect";
    clause(keyword, listed(unconditional));
    for (const auto &[atom, value] : effects)
      if (!value.isConstant())
        clause(keyword, assignment(atom, value));
    clause("#cost", amountsOf(op.cost));
    text += ".\n";
  }

  void printObjective() {
    const Objective &objective = task.objective;
    sentence("#goal", formula(objective.goal));
    for (const auto &[role, value, holds] : objective.scores)
      sentence("#score", fmt::format("{} = {} #if {}", al2lp::toText(role), value, formula(holds)));
    if (!objective.countedRoles.empty())
      sentence("#counted", listed(objective.countedRoles));
    if (objective.target)
      sentence("#target", std::to_string(*objective.target));
    if (objective.hasCosts)
      sentence("#minimize", "");
    if (objective.startCost != Cost())
      sentence("#startCost", amountsOf(objective.startCost));
    if (objective.endCost != Cost())
      sentence("#endCost", amountsOf(objective.endCost));
  }

  const Task &task;
  Formulas formula;
  std::string text;
};

} // namespace

std::string toText(const Task &task) { return Printer(task).print(); }

} // namespace al2lp::ground
