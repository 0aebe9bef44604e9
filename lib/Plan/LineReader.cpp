#include "Plan/LineReader.h"

#include "Gdl/Notation.h"
#include "Support/Catalogue/Plans.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace al2lp {
namespace {

/// Well above the depth of any move, and well below what the stack holds.
constexpr int nestingLimit = 1000;

bool isBlank(char character) { return std::isspace(static_cast<unsigned char>(character)) != 0; }

} // namespace

std::uint32_t LineReader::position() {
  while (offset < text.size() && isBlank(text[offset]))
    ++offset;
  return offset;
}

bool LineReader::atEnd() {
  return position() == text.size() || text[offset] == (syntax == SourceSyntax::Kif ? ';' : '%');
}

bool LineReader::accept(std::string_view token) {
  const std::uint32_t begin = position();
  const std::size_t end = begin + token.size();
  if (!text.substr(begin).starts_with(token) ||
      (end < text.size() && isNameCharacter(token.back()) && isNameCharacter(text[end])))
    return false;
  offset = static_cast<std::uint32_t>(end);
  return true;
}

void LineReader::fail(std::string expected) {
  throw Mismatch{rangeFrom(position()), std::move(expected)};
}

bool LineReader::isNameCharacter(char character) const {
  if (syntax == SourceSyntax::Fal)
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_' ||
           character == '-';
  const std::string_view punctuation = syntax == SourceSyntax::Kif ? "();" : "(),%";
  return character > ' ' && character <= '~' && !punctuation.contains(character);
}

std::string LineReader::name() {
  const std::uint32_t begin = position();
  if (syntax == SourceSyntax::Infix && text.substr(begin).starts_with('"')) {
    const std::size_t quote = text.find('"', begin + 1);
    if (quote == std::string_view::npos)
      fail("a closing `\"`");
    offset = static_cast<std::uint32_t>(quote + 1);
  }
  while (offset < text.size() && isNameCharacter(text[offset]))
    ++offset;
  if (offset == begin)
    fail("a name or a number");
  const std::string_view word = text.substr(begin, offset - begin);
  return syntax == SourceSyntax::Kif ? foldCase(word) : std::string(word);
}

Term LineReader::termAt(int depth) {
  if (depth > nestingLimit)
    fail(fmt::format("a term within the nesting limit of {}", nestingLimit));
  const bool isList = syntax == SourceSyntax::Kif && accept("(");
  const std::string head = name();
  std::vector<Term> arguments;
  if (isList) {
    while (!accept(")")) {
      if (atEnd())
        fail("`)`");
      arguments.push_back(termAt(depth + 1));
    }
  } else if (syntax != SourceSyntax::Kif && accept("(") && !accept(")")) {
    arguments.push_back(termAt(depth + 1));
    while (accept(","))
      arguments.push_back(termAt(depth + 1));
    if (!accept(")"))
      fail("`,` or `)`");
  }
  return arguments.empty() ? gdl::constantFor(Name(head)) : Term::symbol(Name(head), arguments);
}

std::optional<std::vector<SourceRange>> linesOf(FileId file, const Sources &sources,
                                                Diagnostics &diagnostics) {
  const std::string_view text = sources.text(file);
  if (text.contains('\0')) {
    diagnostics.report(diag::planEncoding, {file, 0, 0});
    return std::nullopt;
  }
  std::vector<SourceRange> lines;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
    if (end > begin)
      lines.push_back({file, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)});
    begin = end + 1;
  }
  return lines;
}

} // namespace al2lp
