#include "Syntax/ByteStream.h"

namespace al2lp::syntax {

std::size_t ByteStream::LA(ssize_t offset) {
  // Offset 1 is the current byte and -1 the one before it.
  const std::size_t index = position + static_cast<std::size_t>(offset > 0 ? offset - 1 : offset);
  return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : antlr4::IntStream::EOF;
}

std::string ByteStream::getText(const antlr4::misc::Interval &interval) {
  const std::size_t begin = std::min(static_cast<std::size_t>(interval.a), bytes.size());
  return std::string(bytes.substr(begin, interval.length()));
}

namespace {

const ByteStream &streamOf(const antlr4::Token *token) {
  return static_cast<const ByteStream &>(*token->getInputStream());
}

} // namespace

SourceRange rangeOf(const antlr4::Token *token) {
  return {streamOf(token).file(), static_cast<std::uint32_t>(token->getStartIndex()),
          static_cast<std::uint32_t>(token->getStopIndex() + 1)};
}

SourceRange rangeOf(const antlr4::tree::TerminalNode *node) { return rangeOf(node->getSymbol()); }

SourceRange rangeOf(const antlr4::ParserRuleContext *context) {
  SourceRange range = rangeOf(context->start);
  range.end = context->stop ? std::max(range.begin, rangeOf(context->stop).end) : range.begin;
  return range;
}

std::string_view textOf(const antlr4::Token *token) {
  const SourceRange range = rangeOf(token);
  return streamOf(token).text().substr(range.begin, range.end - range.begin);
}

std::string_view textOf(const antlr4::tree::TerminalNode *node) {
  return textOf(node->getSymbol());
}

} // namespace al2lp::syntax
