#include "Fal/Tree/Advice.h"

#include "Support/Spelling.h"

#include <FalLexer.h>
#include <fmt/format.h>

namespace al2lp::fal {
namespace {

using syntax::textOf;
using Grammar = grammar::FalLexer;

/// The keyword from `first` to `last` that `token` is a misspelling of.
std::optional<std::string_view> nearestKeyword(const antlr4::Parser &parser,
                                               const antlr4::Token *token, std::size_t first,
                                               std::size_t last) {
  std::vector<std::string_view> keywords;
  for (std::size_t keyword = first; keyword <= last; ++keyword)
    keywords.push_back(syntax::spellingOf(parser, keyword));
  return nearestSpelling(textOf(token), keywords);
}

} // namespace

std::string adviceFor(const antlr4::Parser &parser, std::size_t heading, const antlr4::Token *start,
                      const antlr4::Token *previous, const antlr4::Token *culprit) {
  const std::size_t type = culprit->getType();
  if (type == Grammar::UnclosedComment)
    return "this comment has no `*/`";
  auto keyword = nearestKeyword(parser, culprit, Grammar::Const, Grammar::Max);
  if (type != Grammar::OtherDirective)
    keyword = nearestKeyword(parser, start, Grammar::Instances, Grammar::Goals);
  if (keyword && (type == Grammar::OtherDirective || start->getLine() != culprit->getLine() ||
                  start == culprit || start == previous))
    return fmt::format("did you mean `{}`?", *keyword);
  if (heading == antlr4::Token::INVALID_TYPE && !previous)
    return "each file starts outside any section; open one with a heading such as `rules`";
  if (type >= Grammar::Instances && type <= Grammar::Abs &&
      (!previous || previous->getLine() == culprit->getLine()))
    return fmt::format("`{}` is a reserved word", textOf(culprit));
  if (type == Grammar::Equal && previous && previous->getType() == Grammar::Equal)
    return "equality is written `=`";
  if (type == Grammar::Greater && previous && previous->getType() == Grammar::Less)
    return "inequality is written `!=`";
  if (textOf(culprit) == "&" || textOf(culprit) == ";")
    return "conditions and members are separated by `,`";
  if (type == Grammar::Variable && heading < Grammar::Vars)
    return "a name that starts with a capital is a variable";
  return {};
}

} // namespace al2lp::fal
