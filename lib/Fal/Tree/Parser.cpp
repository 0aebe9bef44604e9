#include "Fal/Tree/Parser.h"

#include "Fal/Tree/Advice.h"
#include "Support/Catalogue/Fal.h"
#include "Support/Catalogue/Syntax.h"
#include "Syntax/Reader.h"

#include <FalLexer.h>
#include <FalParser.h>

#include <charconv>
#include <utility>

namespace al2lp::fal {
namespace {

using syntax::rangeOf;
using syntax::textOf;
using Grammar = grammar::FalParser;

SourceRange spanning(SourceRange first, SourceRange last) {
  return {first.file, first.begin, last.end};
}

Operator operatorOf(std::size_t token) {
  switch (token) {
  case Grammar::Plus:
    return Operator::Add;
  case Grammar::Minus:
    return Operator::Subtract;
  case Grammar::Star:
    return Operator::Multiply;
  case Grammar::Slash:
    return Operator::Divide;
  default:
    return Operator::Modulo;
  }
}

/// For enumerations that list their members in the order of the grammar's tokens.
template <class Enum> Enum byOffset(Enum first, std::size_t firstToken, std::size_t token) {
  return static_cast<Enum>(static_cast<std::size_t>(first) + token - firstToken);
}

Expression operation(Operator op, SourceRange range, Expression left,
                     std::optional<Expression> right = {}) {
  Expression result{.kind = Expression::Kind::Operation, .op = op, .range = range};
  result.arguments.push_back(std::move(left));
  if (right)
    result.arguments.push_back(std::move(*right));
  return result;
}

Identifier identifier(const antlr4::Token *token) { return {Name(textOf(token)), rangeOf(token)}; }

std::vector<Identifier> identifiers(const std::vector<Grammar::NameContext *> &names) {
  std::vector<Identifier> result;
  result.reserve(names.size());
  for (const auto *name : names)
    result.push_back(identifier(name->start));
  return result;
}

/// Turns the parse tree of one sentence into a node of the syntax tree.
class Builder {
public:
  explicit Builder(Diagnostics &diagnostics) : diagnostics(diagnostics) {}

  SortDeclaration build(Grammar::InstancesContext *context) {
    return {identifier(context->start),
            context->set() ? build(context->set())
                           : Set{.range = rangeOf(context), .members = all(context->member())}};
  }

  FunctionDeclaration build(Grammar::FunctionsContext *context, FunctionKind kind) {
    return {kind, rangeOf(context), identifiers(context->name()), all(context->sets),
            context->term() ? std::optional(build(context->term())) : std::nullopt};
  }

  VariableDeclaration build(Grammar::VariableGroupContext *context) {
    VariableDeclaration declaration{{}, build(context->set())};
    for (const auto *variable : context->Variable())
      declaration.names.push_back(identifier(variable->getSymbol()));
    return declaration;
  }

  Statement build(Grammar::StatementContext *context, Section section) {
    Statement statement{.section = section, .range = rangeOf(context)};
    if (auto *step = context->step())
      statement.step.push_back(step->term() ? build(step->term()) : simpleTerm(step->start));
    if (auto *cost = context->term())
      statement.cost.push_back(build(cost));
    if (auto *conditions = context->conditions())
      (context->Requires() ? statement.required : statement.body) = all(conditions->condition());
    if (auto *locals = context->variableGroups())
      statement.locals = all(locals->variableGroup());
    if (auto *first = context->condition()) {
      statement.isGoalHead = section == Section::Goal && !context->Requires();
      if (statement.isGoalHead || context->Requires())
        (statement.isGoalHead ? statement.required : statement.body).push_back(build(first));
      else
        statement.head = build(first);
    }
    return statement;
  }

  Expression build(Grammar::TermContext *context) {
    // Most terms are one token, and asking a context for its children is slow.
    return context->start == context->stop ? simpleTerm(context->start)
                                           : chain(context, context->product());
  }

private:
  Condition build(Grammar::ConditionContext *context) {
    Condition condition{.range = rangeOf(context)};
    const auto *negation = context->Not();
    condition.terms.reserve(2);
    condition.terms.push_back(build(context->left));
    if (context->Unknown()) {
      condition.kind = negation ? Condition::Kind::Known : Condition::Kind::Unknown;
      return condition;
    }
    if (context->relation) {
      condition.relation = byOffset(Relation::Equal, Grammar::Equal, context->relation->getType());
      condition.terms.push_back(build(context->right));
    } else if (context->set()) {
      condition.kind = Condition::Kind::Membership;
      condition.sets.push_back(build(context->set()));
    } else {
      condition.kind = Condition::Kind::Truth;
      condition.terms.push_back(
          valueExpression(negation ? falseValue : trueValue, condition.range));
    }
    if (negation && condition.kind != Condition::Kind::Truth)
      diagnostics.report(diag::misplacedNot, rangeOf(negation))
          .note({}, context->set() ? "use a set difference, as in `X in all - some`"
                                   : "use the opposite comparison, such as `!=` for `=`");
    return condition;
  }

  Set build(Grammar::SetContext *context) { return chain(context, context->intersection()); }
  Set build(Grammar::IntersectionContext *context) { return chain(context, context->simpleSet()); }
  Set build(Grammar::SimpleSetContext *context) {
    if (context->set())
      return build(context->set());
    if (context->name())
      return {Set::Kind::Sort, rangeOf(context), identifier(context->start).name};
    return {.range = rangeOf(context), .members = all(context->member())};
  }

  Expression build(Grammar::MemberContext *context) {
    if (!context->high)
      return build(context->low);
    return operation(Operator::Interval, rangeOf(context), build(context->low),
                     build(context->high));
  }

  Expression build(Grammar::ProductContext *context) { return chain(context, context->factor()); }
  Expression build(Grammar::FactorContext *context) {
    const SourceRange range = rangeOf(context);
    if (context->start == context->stop)
      return simpleTerm(context->start);
    switch (const std::size_t first = context->start->getType()) {
    case Grammar::Open:
      return build(context->term(0));
    case Grammar::Abs:
      return operation(Operator::Absolute, range, build(context->term(0)));
    case Grammar::Minus:
      return operation(Operator::Subtract, range, valueExpression(Term::integer(0), range),
                       build(context->factor()));
    case Grammar::Name:
    case Grammar::Times:
      return {.kind = Expression::Kind::Call,
              .primed = context->Prime() != nullptr,
              .range = range,
              .name = Name(textOf(context->start)),
              .arguments = all(context->term())};
    default:
      return {.kind = byOffset(Expression::Kind::Count, Grammar::Count, first),
              .range = range,
              .arguments = all(context->term()),
              .conditions = context->conditions() ? all(context->conditions()->condition())
                                                  : std::vector<Condition>()};
    }
  }

  Expression simpleTerm(const antlr4::Token *token) {
    const std::string_view text = textOf(token);
    if (token->getType() != Grammar::Integer)
      return {.kind = token->getType() == Grammar::Variable ? Expression::Kind::Variable
                                                            : Expression::Kind::Call,
              .range = rangeOf(token),
              .name = Name(text)};
    std::int32_t value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc())
      diagnostics.report(diag::integerOverflow, rangeOf(token), "this integer does not fit in");
    return valueExpression(Term::integer(value), rangeOf(token));
  }

  static Expression join(Expression left, std::size_t token, Expression right, SourceRange range) {
    return operation(operatorOf(token), range, std::move(left), std::move(right));
  }

  static Set join(Set left, std::size_t token, Set right, SourceRange range) {
    Set set{.kind = token == Grammar::Plus    ? Set::Kind::Union
                    : token == Grammar::Minus ? Set::Kind::Difference
                                              : Set::Kind::Intersection,
            .range = range};
    set.operands.push_back(std::move(left));
    set.operands.push_back(std::move(right));
    return set;
  }

  /// Joins operands from the left. Every level of a tree passes through here, so it is also where
  /// depth is limited.
  template <class Context, class Operand>
  auto chain(Context *context, const std::vector<Operand *> &operands)
      -> decltype(build(operands.front())) {
    const int added = static_cast<int>(std::ssize(context->operators));
    if (depth + added > syntax::termDepthLimit) {
      diagnostics.report(diag::termTooDeep, rangeOf(context), syntax::termDepthLimit);
      return {};
    }
    depth += added;
    auto result = build(operands.front());
    for (std::size_t i = 1; i < operands.size(); ++i)
      result = join(std::move(result), context->operators[i - 1]->getType(), build(operands[i]),
                    spanning(rangeOf(context), rangeOf(operands[i])));
    depth -= added;
    return result;
  }

public:
  template <class Context>
  auto all(const std::vector<Context *> &contexts) -> std::vector<decltype(build(contexts[0]))> {
    std::vector<decltype(build(contexts[0]))> nodes;
    nodes.reserve(contexts.size());
    for (Context *context : contexts)
      nodes.push_back(build(context));
    return nodes;
  }

private:
  Diagnostics &diagnostics;
  int depth = 0;
};

const syntax::Notation notation{.openers = {Grammar::Open, Grammar::OpenBrace},
                                .closers = {Grammar::Close, Grammar::CloseBrace},
                                .terminator = Grammar::Dot,
                                .expectations = {{Grammar::Unknown, "a condition"},
                                                 {Grammar::Abs, "a term", Grammar::Unknown},
                                                 {Grammar::OpenBrace, "a sort or a set in braces"},
                                                 {Grammar::Name, "a name", Grammar::Open},
                                                 {Grammar::Variable, "a variable", Grammar::Name},
                                                 {Grammar::Close, "`)`"},
                                                 {Grammar::CloseBrace, "`}`"},
                                                 {Grammar::Dot, "`.`"},
                                                 {Grammar::Colon, "`:`"},
                                                 {Grammar::Arrow, "`->`"},
                                                 {Grammar::Equal, "`=`"},
                                                 {Grammar::Open, "`(`", Grammar::Name}},
                                .headings = {Grammar::Instances, Grammar::Static, Grammar::Fluents,
                                             Grammar::Actions, Grammar::Events, Grammar::Vars,
                                             Grammar::Rules, Grammar::Initially, Grammar::Goals},
                                .commentMarks = "%",
                                .chains = {Grammar::RuleTerm, Grammar::RuleProduct,
                                           Grammar::RuleSet, Grammar::RuleIntersection}};

bool isHeading(std::size_t token) { return std::ranges::count(notation.headings, token) > 0; }

/// Reads a file's sentences, each by the rule of its section.
class SentenceReader {
public:
  SentenceReader(Grammar &parser, Tree &tree, Diagnostics &diagnostics)
      : parser(parser), tree(tree), builder(diagnostics), diagnostics(diagnostics) {}

  void read() {
    start = parser.getCurrentToken();
    const std::size_t first = start->getType();
    if (isHeading(first))
      heading = skipToken();
    else if (first == Grammar::Const || first == Grammar::Show || first == Grammar::Concurrent)
      readDirective();
    // `#include <incmode>` marks an answer set program, which gets an error of its own.
    else if (syntax::textOf(start) == "#include" && parser.getTokenStream()->LA(2) != Grammar::Less)
      refuseInclude();
    else if (first == Grammar::Minimize && heading < Grammar::Rules)
      readStatement(Section::Always);
    else
      readUnderHeading();
  }

  [[nodiscard]] std::string advise(const antlr4::Token *culprit,
                                   const syntax::TokenWindow &tokens) const {
    return adviceFor(parser, heading, start, tokens.before(culprit), culprit);
  }

private:
  void readUnderHeading() {
    switch (heading) {
    case Grammar::Instances:
      return tree.sorts.push_back(builder.build(parser.instances()));
    case Grammar::Static:
      return readFunctions(FunctionKind::Static);
    case Grammar::Fluents:
      return readFunctions(FunctionKind::Fluent);
    case Grammar::Actions:
      return readFunctions(FunctionKind::Action);
    case Grammar::Events:
      return readFunctions(FunctionKind::Event);
    case Grammar::Vars:
      std::ranges::move(builder.all(parser.variables()->variableGroups()->variableGroup()),
                        std::back_inserter(tree.variables));
      return;
    case Grammar::Rules:
      return readStatement(Section::Always);
    case Grammar::Initially:
      return readStatement(Section::Initial);
    case Grammar::Goals:
      return readStatement(Section::Goal);
    default:
      // One error stands for all that comes before the first heading.
      if (!std::exchange(missedHeading, true))
        throw syntax::Mismatch{parser.getCurrentToken(), {}};
      skipToken();
    }
  }

  /// The parser's own `consume` works only inside a rule.
  std::size_t skipToken() {
    parser.getTokenStream()->consume();
    return start->getType();
  }

  void refuseInclude() {
    diagnostics.report(diag::includeDirective, syntax::rangeOf(start));
    for (const antlr4::Token *token = start;
         token->getType() != antlr4::Token::EOF && token->getLine() == start->getLine();
         token = parser.getCurrentToken())
      skipToken();
  }

  void readFunctions(FunctionKind kind) {
    tree.functions.push_back(builder.build(parser.functions(), kind));
  }

  void readStatement(Section section) {
    tree.statements.push_back(builder.build(parser.statement(), section));
  }

  void readDirective() {
    Grammar::DirectiveContext *directive = parser.directive();
    if (directive->Const())
      tree.constants.push_back(
          {identifier(directive->name(0)->start), builder.build(directive->term())});
    else if (directive->Show())
      std::ranges::copy(identifiers(directive->name()), std::back_inserter(tree.shown));
    else
      tree.concurrent = true;
  }

  Grammar &parser;
  Tree &tree;
  Builder builder;
  Diagnostics &diagnostics;
  std::size_t heading = antlr4::Token::INVALID_TYPE;
  bool missedHeading = false;
  const antlr4::Token *start = nullptr;
};

} // namespace

void parse(FileId file, const Sources &sources, Tree &tree, Diagnostics &diagnostics) {
  syntax::ByteStream bytes(file, sources.text(file));
  grammar::FalLexer lexer(&bytes);
  syntax::TokenWindow tokens(lexer, notation);
  Grammar parser(&tokens);
  SentenceReader reader(parser, tree, diagnostics);
  syntax::runParser(
      parser, tokens, notation, diagnostics, [&] { reader.read(); },
      [&](const antlr4::Token *culprit) { return reader.advise(culprit, tokens); });
}

} // namespace al2lp::fal
