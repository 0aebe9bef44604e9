#pragma once

#include "IR/Keywords.h"
#include "Support/Catalogue/Ir.h"
#include "Support/Name.h"
#include "Syntax/ByteStream.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <limits>

/// The tokens that IR text and task text spell alike.
namespace al2lp::tokens {

std::string unquote(const antlr4::tree::TerminalNode *string);

/// `name` is what a grammar matched with `Builtin? (Word | String)`.
template <class Context> Name readName(Context *name) {
  const std::string text =
      name->Word() ? std::string(syntax::textOf(name->Word())) : unquote(name->String());
  return name->Builtin() ? Name::builtin(text) : Name(text);
}

template <class Integer = std::int32_t, class Node>
Integer readInteger(Node *node, Diagnostics &diagnostics) {
  const std::string digits = node->getText();
  Integer value = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc())
    diagnostics.report(diag::irInteger, syntax::rangeOf(node),
                       std::numeric_limits<Integer>::digits + 1);
  return value;
}

template <class Enumeration, std::size_t Size>
Enumeration readKeyword(const keywords::Table<Size> &table, const antlr4::Token *token,
                        Diagnostics &diagnostics) {
  const auto found = std::ranges::find(table, syntax::textOf(token));
  if (found != table.end())
    return static_cast<Enumeration>(found - table.begin());
  diagnostics.report(diag::irKeyword, syntax::rangeOf(token), syntax::textOf(token),
                     fmt::format("`{}`", fmt::join(table, "`, `")));
  return static_cast<Enumeration>(0);
}

} // namespace al2lp::tokens
