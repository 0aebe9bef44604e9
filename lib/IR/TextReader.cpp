#include "IR/Text.h"
#include "IR/TextTokens.h"
#include "Support/Catalogue/Syntax.h"
#include "Syntax/Reader.h"

#include <IrLexer.h>
#include <IrParser.h>

namespace al2lp {
namespace {

using Ir = grammar::IrParser;
using syntax::rangeOf;
using syntax::textOf;
using tokens::readName;
using tokens::unquote;

Term readVariable(Ir::VariableContext *variable) {
  return variable->name() ? Term::variable(readName(variable->name()))
                          : Term::variable(textOf(variable->Variable()));
}

class ProgramReader {
public:
  explicit ProgramReader(Diagnostics &diagnostics) : diagnostics(diagnostics) {}

  void read(Ir::SentenceContext &sentence) {
    if (auto *rule = sentence.logicRule())
      program.rules.push_back(readRule(rule, rangeOf(&sentence)));
    else if (auto *function = sentence.function())
      program.functions.push_back(readFunction(function));
    else if (auto *predicates = sentence.predicates())
      readPredicates(predicates);
    else if (auto *remark = sentence.remark())
      program.remarks.push_back(unquote(remark->String()));
    else if (auto *costs = sentence.costs())
      readCosts(costs);
    else if (auto *roles = sentence.roles())
      readRoles(roles);
    else if (auto *score = sentence.score())
      program.scoring.scores.emplace(readInteger(score->integer()), readTerm(score->term()));
    else if (auto *target = sentence.target())
      program.scoring.target = readInteger(target->integer());
    else if (auto *stage = sentence.stage())
      program.stage = readKeyword<Stage>(keywords::stages, stage->stop);
    else if (auto *policy = sentence.policy())
      program.policy = readKeyword<ActionPolicy>(keywords::policies, policy->stop);
    else
      section = readKeyword<Section>(keywords::sections, sentence.start);
  }

  Program take() { return std::move(program); }

private:
  template <class Enumeration, std::size_t Size>
  Enumeration readKeyword(const keywords::Table<Size> &table, const antlr4::Token *token) {
    return tokens::readKeyword<Enumeration>(table, token, diagnostics);
  }

  template <class Integer = std::int32_t, class Node> Integer readInteger(Node *node) {
    return tokens::readInteger<Integer>(node, diagnostics);
  }

  template <class Chain, class Operand>
  Term readChain(Chain *chain, const std::vector<Operand *> &operands, std::size_t depth) {
    depth += chain->operators.size();
    if (depth > syntax::termDepthLimit) {
      diagnostics.report(diag::termTooDeep, rangeOf(chain), syntax::termDepthLimit);
      return {};
    }
    Term result = readTerm(operands.front(), depth);
    for (std::size_t index = 1; index < operands.size(); ++index)
      result =
          Term::operation(readKeyword<Operator>(keywords::operators, chain->operators[index - 1]),
                          {result, readTerm(operands[index], depth)});
    return result;
  }

  Term readTerm(Ir::TermContext *term, std::size_t depth = 0) {
    return readChain(term, term->sum(), depth + 1);
  }
  Term readTerm(Ir::SumContext *sum, std::size_t depth) {
    return readChain(sum, sum->product(), depth);
  }
  Term readTerm(Ir::ProductContext *product, std::size_t depth) {
    return readChain(product, product->factor(), depth);
  }
  Term readTerm(Ir::FactorContext *factor, std::size_t depth) {
    if (auto *name = factor->name())
      return readSymbol(name, factor->arguments(), depth);
    if (auto *integer = factor->integer())
      return Term::integer(readInteger(integer));
    if (auto *variable = factor->variable())
      return readVariable(variable);
    const Term inner = readTerm(factor->term(), depth);
    return factor->absolute ? Term::operation(Operator::Absolute, {inner}) : inner;
  }

  std::optional<Term> readOptional(Ir::TermContext *term) {
    return term ? std::optional(readTerm(term)) : std::nullopt;
  }
  std::optional<int> readOptional(Ir::IntegerContext *integer) {
    return integer ? std::optional(readInteger(integer)) : std::nullopt;
  }

  Term readSymbol(Ir::NameContext *name, Ir::ArgumentsContext *arguments, std::size_t depth) {
    std::vector<Term> terms;
    if (arguments)
      for (auto *argument : arguments->term())
        terms.push_back(readTerm(argument, depth));
    return Term::symbol(readName(name), terms);
  }

  Atom readAtom(Ir::AtomContext *atom) {
    return {readSymbol(atom->name(), atom->arguments(), 0), atom->Prime() != nullptr};
  }

  std::vector<Atom> readConditions(Ir::ConditionsContext *conditions) {
    std::vector<Atom> atoms;
    if (conditions)
      for (auto *condition : conditions->atom())
        atoms.push_back(readAtom(condition));
    return atoms;
  }

  Literal readLiteral(Ir::LiteralContext *literal) {
    const bool negated = literal->Not() != nullptr;
    if (auto *atom = literal->atom())
      return AtomLiteral{readAtom(atom), negated};
    if (auto *comparison = literal->comparison())
      return Comparison{readTerm(comparison->term(0)),
                        readKeyword<Relation>(keywords::relations, comparison->relation),
                        readTerm(comparison->term(1))};
    auto *sum = literal->aggregate();
    return Aggregate{.atom = readAtom(sum->atom()),
                     .conditions = readConditions(sum->conditions()),
                     .weight = readOptional(sum->weight).value_or(Term::integer(1)),
                     .lower = readOptional(sum->lower),
                     .upper = readOptional(sum->upper),
                     .result =
                         sum->result ? std::optional(readVariable(sum->result)) : std::nullopt,
                     .negated = negated};
  }

  Rule readRule(Ir::LogicRuleContext *text, SourceRange origin) {
    Rule rule{.section = section, .origin = origin};
    if (auto *note = text->String())
      rule.note = Name(unquote(note));
    if (auto *head = text->atom())
      rule.head = readAtom(head);
    if (auto *choice = text->choice()) {
      rule.head = readAtom(choice->atom());
      rule.choice = {readConditions(choice->conditions()), readOptional(choice->lower),
                     readOptional(choice->upper)};
    }
    if (auto *body = text->body())
      for (auto *literal : body->literal())
        rule.body.push_back(readLiteral(literal));
    return rule;
  }

  Function readFunction(Ir::FunctionContext *text) {
    Function function{
        .name = readName(text->self),
        .kind = readKeyword<FunctionKind>(keywords::functionKinds, text->Word()->getSymbol()),
        .range = readName(text->range),
        .defaultValue = readOptional(text->term()),
        .shown = text->Show() != nullptr,
        .origin = rangeOf(text)};
    for (auto *set : text->domain)
      function.domain.push_back(readName(set));
    return function;
  }

  void readCosts(Ir::CostsContext *text) {
    program.leastCost = readInteger<std::int64_t>(text->least);
    program.greatestCost = readInteger<std::int64_t>(text->greatest);
    program.costsAreRanked = text->Ranked() != nullptr;
  }

  void readRoles(Ir::RolesContext *text) {
    Scoring &scoring = program.scoring;
    for (auto *role : text->term())
      (textOf(text->list) == "#roles" ? scoring.roles : scoring.countedRoles)
          .push_back(readTerm(role));
  }

  void readPredicates(Ir::PredicatesContext *text) {
    const std::string_view directive = textOf(text->list);
    std::vector<Predicate> &list = directive == "#timed"  ? program.timed
                                   : directive == "#show" ? program.shown
                                                          : program.minimized;
    for (auto *predicate : text->predicate()) {
      const int arity = readInteger(predicate->Integer());
      list.push_back({readName(predicate->name()), static_cast<std::size_t>(arity)});
    }
  }

  Diagnostics &diagnostics;
  Program program;
  Section section = Section::Static;
};

} // namespace

std::optional<Program> parseProgram(FileId file, const Sources &sources, Diagnostics &diagnostics) {
  static const syntax::Notation notation{.openers = {Ir::Open, Ir::OpenBrace},
                                         .closers = {Ir::Close, Ir::CloseBrace},
                                         .terminator = Ir::Dot,
                                         .expectations = {{Ir::Variable, "a term"},
                                                          {Ir::Word, "a name"},
                                                          {Ir::Close, "`)`"},
                                                          {Ir::CloseBrace, "`}`"},
                                                          {Ir::Dot, "`.`"},
                                                          {Ir::Colon, "`:`"},
                                                          {Ir::String, "a string"}},
                                         .chains = {Ir::RuleTerm, Ir::RuleSum, Ir::RuleProduct}};
  const std::size_t earlierErrors = diagnostics.errorCount();
  ProgramReader reader(diagnostics);
  const bool wellFormed = syntax::readSentences<grammar::IrLexer>(
      file, sources, diagnostics, notation, &Ir::sentence,
      [&](Ir::SentenceContext &sentence) { reader.read(sentence); });
  if (!wellFormed || diagnostics.errorCount() > earlierErrors)
    return std::nullopt;
  return reader.take();
}

} // namespace al2lp
