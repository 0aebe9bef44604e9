#include "Ground/Task/TaskVerifier.h"
#include "Ground/Text/FormulaReader.h"
#include "Ground/Text/TaskText.h"
#include "IR/Text.h"
#include "IR/TextTokens.h"
#include "Support/Catalogue/Task.h"
#include "Syntax/Reader.h"

#include <TaskLexer.h>

#include <map>

namespace al2lp::ground {
namespace {

using syntax::rangeOf;
using syntax::textOf;

bool namesLevel(std::size_t token) {
  return token == Syntax::OperatorTask || token == Syntax::TransitionSystem;
}

/// Where each name, atom or sentence that may come only once has come.
template <class Key> using Occurrences = std::map<Key, SourceRange>;

class TaskReader {
public:
  explicit TaskReader(Diagnostics &diagnostics)
      : diagnostics(diagnostics), formulas(task, diagnostics) {}

  /// Returns false if the sentences that follow cannot be understood.
  bool read(Syntax::SentenceContext &sentence) {
    keyword = sentence.start;
    if (!std::exchange(hasBegun, true) && !sentence.level())
      return refuse("a task opens with `#operatorTask.` or `#transitionSystem.`");
    if (sentence.level())
      readLevel();
    else if (auto *policy = sentence.policy())
      readPolicy(policy);
    else if (auto *roles = sentence.roles())
      readRoles(roles);
    else if (sentence.declaration() || keyword->getType() == Syntax::Variable)
      return readDeclaration(sentence);
    else
      readStatement(sentence);
    return true;
  }

  std::optional<Task> finish(FileId file) {
    const SourceRange opening = hasBegun ? places.at({TaskPart::Whole, 0}) : SourceRange{file};
    if (!sentences.contains("#goal")) {
      diagnostics.report(diag::taskInvalid, opening, "this task has no `#goal`");
      return std::nullopt;
    }
    const std::optional<TaskViolation> violation = verify(task);
    if (!violation)
      return std::move(task);
    const auto place = places.find({violation->part, violation->index});
    diagnostics.report(diag::taskInvalid, place == places.end() ? opening : place->second,
                       violation->message);
    return std::nullopt;
  }

private:
  bool refuse(std::string_view why) {
    diagnostics.report(diag::taskInvalid, rangeOf(keyword), why);
    return false;
  }

  /// Notes that the current sentence gives this part of the task.
  void mark(TaskPart part, std::size_t index = 0) {
    places.try_emplace({part, index}, rangeOf(keyword));
  }

  template <class Key>
  void requireFirst(Occurrences<Key> &seen, const Key &key, SourceRange range,
                    const std::function<std::string()> &spell) {
    if (const auto [entry, isNew] = seen.try_emplace(key, range); !isNew)
      diagnostics.report(diag::taskRepeated, range, spell())
          .note(entry->second, "it is first given here");
  }

  void requireFirst(Occurrences<Term> &seen, Term name, SourceRange range) {
    requireFirst(seen, name, range, [&] { return al2lp::toText(name); });
  }

  void requireFirstOfItsKind() {
    const std::string_view text = textOf(keyword);
    requireFirst(sentences, text, rangeOf(keyword), [&] { return std::string(text); });
  }

  void readLevel() {
    if (places.contains({TaskPart::Whole, 0}))
      refuse("a file holds one task, whose level is given once");
    mark(TaskPart::Whole);
    task.level =
        keyword->getType() == Syntax::OperatorTask ? Level::Operators : Level::TransitionSystem;
  }

  void readPolicy(Syntax::PolicyContext *policy) {
    requireFirstOfItsKind();
    mark(TaskPart::Policy);
    task.policy = tokens::readKeyword<ActionPolicy>(keywords::policies, policy->stop, diagnostics);
  }

  void readRoles(Syntax::RolesContext *text) {
    requireFirstOfItsKind();
    if (!text->Roles())
      mark(TaskPart::CountedRoles);
    std::vector<Term> &roles = text->Roles() ? task.roles : task.objective.countedRoles;
    Occurrences<Term> seen;
    for (auto *role : text->term()) {
      roles.push_back(formulas.read(role));
      requireFirst(seen, roles.back(), rangeOf(role));
    }
  }

  AtomIndex declareAtom(Syntax::TermContext *name) {
    mark(TaskPart::Atom, task.atoms.size());
    return formulas.declareAtom(name);
  }

  bool readDeclaration(Syntax::SentenceContext &sentence) {
    if (hasStatements)
      return refuse("atoms, variables and choices are declared before anything is said of them");
    if (auto *group = sentence.group()) {
      mark(TaskPart::Variable, task.variables.size());
      MutexGroup &variable = task.variables.emplace_back();
      variable.exactlyOne = group->None() == nullptr;
      for (auto *value : group->term())
        variable.atoms.push_back(declareAtom(value));
    } else if (auto *declaration = sentence.declaration(); declaration->Atom()) {
      declareAtom(declaration->term());
    } else {
      mark(TaskPart::Choice, task.choices.size());
      formulas.declareChoice(declaration->term());
    }
    return true;
  }

  void readStatement(Syntax::SentenceContext &sentence) {
    if (!std::exchange(hasStatements, true))
      formulas.closeInputs();
    if (auto *derived = sentence.derived())
      formulas.define(derived->definition());
    else if (auto *fixpoint = sentence.fixpoint())
      formulas.define(fixpoint);
    else if (auto *transition = sentence.transition())
      readOperator(transition);
    else if (auto *group = sentence.group())
      readMutex(group);
    else if (auto *init = sentence.init())
      readFirstValue(init->assignment());
    else if (auto *condition = sentence.condition())
      readCondition(formulas.read(condition->formula()));
    else if (auto *action = sentence.action())
      readAction(action);
    else if (auto *score = sentence.score())
      readScore(score);
    else
      readObjective(sentence);
  }

  /// No result for an atom that is unknown.
  std::optional<AtomIndex> readOnce(Syntax::TermContext *name, Occurrences<Term> &seen) {
    const std::optional<AtomIndex> atom = formulas.readAtom(name);
    if (atom)
      requireFirst(seen, task.atoms[*atom].name, rangeOf(name));
    return atom;
  }

  void readMutex(Syntax::GroupContext *text) {
    mark(TaskPart::Mutex, task.mutexes.size());
    MutexGroup group{.atoms = {}, .exactlyOne = text->None() == nullptr};
    Occurrences<Term> seen;
    for (auto *value : text->term())
      if (const auto atom = readOnce(value, seen))
        group.atoms.push_back(*atom);
    std::ranges::sort(group.atoms);
    task.mutexes.push_back(std::move(group));
  }

  std::optional<Effect> readAssignment(Syntax::AssignmentContext *text, Occurrences<Term> &seen) {
    const std::optional<AtomIndex> atom = readOnce(text->term(), seen);
    auto *formula = text->formula();
    const Signal value =
        formula ? formulas.read(formula) : always.negatedIf(text->Not() != nullptr);
    return atom ? std::optional(Effect{*atom, value}) : std::nullopt;
  }

  void readFirstValue(Syntax::AssignmentContext *text) {
    if (const std::optional<Effect> first = readAssignment(text, initialised)) {
      mark(TaskPart::FirstValue, first->atom);
      task.atoms[first->atom].initial = first->value;
    }
  }

  void readCondition(Signal condition) {
    if (keyword->getType() == Syntax::Invariant) {
      mark(TaskPart::Invariant, task.invariants.size());
      task.invariants.push_back(condition);
      return;
    }
    requireFirstOfItsKind();
    if (keyword->getType() == Syntax::Goal) {
      task.objective.goal = condition;
      return;
    }
    const bool isStart = keyword->getType() == Syntax::Start;
    mark(isStart ? TaskPart::Start : TaskPart::Valid);
    (isStart ? task.start : task.valid) = condition;
  }

  void readAction(Syntax::ActionContext *text) {
    mark(TaskPart::Action, task.actions.size());
    const Term name = formulas.read(text->term());
    requireFirst(actions, name, rangeOf(text->term()));
    task.actions.push_back(
        {name, text->taken ? formulas.read(text->taken) : formulas.lookUp(text->term()),
         text->legal ? formulas.read(text->legal) : always});
  }

  Cost readCost(Syntax::AmountsContext *text) {
    Cost cost;
    // Passes add up any of the amounts.
    std::uint64_t room = std::numeric_limits<std::int64_t>::max();
    for (auto *part : text->amount()) {
      const auto amount = tokens::readInteger<std::int64_t>(part->integer(), diagnostics);
      const auto bits = static_cast<std::uint64_t>(amount);
      const std::uint64_t size = amount < 0 ? -bits : bits;
      if (size > room) {
        diagnostics.report(diag::taskInvalid, rangeOf(part),
                           "these amounts add up to more than 64 bits hold");
        break;
      }
      room -= size;
      if (auto *condition = part->formula())
        cost.charges.push_back({formulas.read(condition), amount});
      else
        cost.fixed += amount;
    }
    return cost;
  }

  void readOperator(Syntax::TransitionContext *text) {
    if ((text->Step() != nullptr) != (task.level == Level::TransitionSystem))
      refuse("a transition system has a `#step`, and an operator task has each `#operator`");
    mark(TaskPart::Operator, task.operators.size());
    Operator op;
    for (auto *action : text->term())
      op.does.push_back(formulas.read(action));
    op.precondition = text->formula() ? formulas.read(text->formula()) : always;
    Occurrences<Term> seen;
    for (auto *assignment : text->assignment())
      if (const std::optional<Effect> effect = readAssignment(assignment, seen))
        op.effects.push_back(*effect);
    std::ranges::sort(op.effects);
    if (auto *amounts = text->amounts())
      op.cost = readCost(amounts);
    task.operators.push_back(std::move(op));
  }

  void readScore(Syntax::ScoreContext *text) {
    mark(TaskPart::Score, task.objective.scores.size());
    task.objective.scores.push_back({formulas.read(text->term()),
                                     tokens::readInteger(text->integer(), diagnostics),
                                     formulas.read(text->formula())});
  }

  void readObjective(Syntax::SentenceContext &sentence) {
    requireFirstOfItsKind();
    Objective &objective = task.objective;
    if (auto *target = sentence.target()) {
      objective.target = tokens::readInteger(target->integer(), diagnostics);
    } else if (auto *cost = sentence.cost()) {
      mark(cost->StartCost() ? TaskPart::StartCost : TaskPart::EndCost);
      (cost->StartCost() ? objective.startCost : objective.endCost) = readCost(cost->amounts());
    } else {
      objective.hasCosts = true;
    }
  }

  Diagnostics &diagnostics;
  Task task;
  FormulaReader formulas;
  /// The first token of the current sentence.
  const antlr4::Token *keyword = nullptr;
  bool hasBegun = false;
  bool hasStatements = false;
  Occurrences<std::pair<TaskPart, std::size_t>> places;
  Occurrences<std::string_view> sentences;
  Occurrences<Term> initialised;
  Occurrences<Term> actions;
};

} // namespace

bool opensLikeTask(FileId file, const Sources &sources) {
  syntax::ByteStream bytes(file, sources.text(file));
  return namesLevel(grammar::TaskLexer(&bytes).nextToken()->getType());
}

std::optional<Task> parseTask(FileId file, const Sources &sources, Diagnostics &diagnostics) {
  static const syntax::Notation notation{
      .openers = {Syntax::Open, Syntax::OpenBrace},
      .closers = {Syntax::Close, Syntax::CloseBrace},
      .terminator = Syntax::Dot,
      .expectations = {{Syntax::Goal, "a keyword such as `#operator`"},
                       {Syntax::True, "a formula"},
                       {Syntax::Word, "a name", Syntax::True},
                       {Syntax::Close, "`)`"},
                       {Syntax::CloseBrace, "`}`"},
                       {Syntax::Dot, "`.`"},
                       {Syntax::Becomes, "`:=`"},
                       {Syntax::Equals, "`=`"},
                       {Syntax::If, "`#if`"},
                       {Syntax::Integer, "an integer", Syntax::Word}}};
  const std::size_t earlierErrors = diagnostics.errorCount();
  std::size_t understoodErrors = earlierErrors;
  bool isLost = false;
  TaskReader reader(diagnostics);
  const bool wellFormed = syntax::readSentences<grammar::TaskLexer>(
      file, sources, diagnostics, notation, &Syntax::sentence,
      [&](Syntax::SentenceContext &sentence) {
        // A sentence with a syntax error may have declared what the later ones use.
        isLost = isLost || diagnostics.errorCount() > understoodErrors || !reader.read(sentence);
        understoodErrors = diagnostics.errorCount();
      });
  if (!wellFormed || diagnostics.errorCount() > earlierErrors)
    return std::nullopt;
  return reader.finish(file);
}

} // namespace al2lp::ground
