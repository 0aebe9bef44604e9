#pragma once

#include "Support/Source.h"

#include <CharStream.h>
#include <ParserRuleContext.h>
#include <Token.h>
#include <tree/TerminalNode.h>

namespace al2lp::syntax {

/// Feeds a lexer the bytes of a file, so that token offsets are byte offsets in any encoding.
class ByteStream final : public antlr4::CharStream {
public:
  ByteStream(FileId file, std::string_view bytes) : id(file), bytes(bytes) {}

  [[nodiscard]] FileId file() const { return id; }
  [[nodiscard]] std::string_view text() const { return bytes; }

  void consume() override { ++position; }
  std::size_t LA(ssize_t offset) override;
  ssize_t mark() override { return -1; }
  void release(ssize_t /*marker*/) override {}
  std::size_t index() override { return position; }
  void seek(std::size_t index) override { position = std::min(index, bytes.size()); }
  std::size_t size() override { return bytes.size(); }
  [[nodiscard]] std::string getSourceName() const override { return {}; }
  std::string getText(const antlr4::misc::Interval &interval) override;
  [[nodiscard]] std::string toString() const override { return std::string(bytes); }

private:
  FileId id;
  std::string_view bytes;
  std::size_t position = 0;
};

/// These take what was read from a `ByteStream`. The text lives as long as its `Sources`.
SourceRange rangeOf(const antlr4::Token *token);
SourceRange rangeOf(const antlr4::tree::TerminalNode *node);
SourceRange rangeOf(const antlr4::ParserRuleContext *context);
std::string_view textOf(const antlr4::Token *token);
std::string_view textOf(const antlr4::tree::TerminalNode *node);

} // namespace al2lp::syntax
