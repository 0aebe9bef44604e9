#include "Support/DiagnosticPrinter.h"

#include "Support/Spelling.h"

#include <fmt/color.h>

#include <algorithm>

namespace al2lp {
namespace {

constexpr std::size_t excerptWidth = 100;
constexpr std::size_t widthBeforeCaret = 60;
constexpr std::size_t messageWidth = 400;
constexpr std::string_view ellipsis = "...";

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

std::size_t characterCount(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continuesCharacter));
}

/// The last offset up to `offset` at which `text` can be cut without splitting a character.
std::size_t cutAt(std::string_view text, std::size_t offset) {
  if (offset >= text.size())
    return text.size();
  while (offset > 0 && continuesCharacter(text[offset]))
    --offset;
  return offset;
}

std::string clipped(std::string_view text, std::size_t width) {
  const std::size_t end = cutAt(text, width);
  return withoutControls(text.substr(0, end)).append(end < text.size() ? ellipsis : "");
}

std::string painted(std::string_view text, fmt::text_style style, Colour colour) {
  return colour == Colour::On ? fmt::format(style, "{}", text) : std::string(text);
}

fmt::text_style styleOf(std::string_view label) {
  using enum fmt::terminal_color;
  const auto tint = label == "error" ? red : label == "warning" ? magenta : cyan;
  return fmt::emphasis::bold | fmt::fg(tint);
}

std::string underlined(const SourcePosition &position, std::size_t length, Colour colour) {
  const std::string_view line = position.lineText;
  const std::size_t caret = std::min<std::size_t>(position.column - 1, line.size());
  const std::size_t start = line.size() > excerptWidth && caret > widthBeforeCaret
                                ? cutAt(line, caret - widthBeforeCaret)
                                : 0;
  const std::string_view lead = start > 0 ? ellipsis : "";
  const std::size_t indent = lead.size() + characterCount(line.substr(start, caret - start));
  const std::size_t marked =
      characterCount(line.substr(caret, std::min(length, start + excerptWidth - caret)));
  const std::string marks = "^" + std::string(std::max<std::size_t>(marked, 1) - 1, '~');
  const std::string gutter = fmt::format("{:5}", position.line);
  return fmt::format("{} | {}{}\n{:{}} | {:{}}{}\n", gutter, lead,
                     clipped(line.substr(start), excerptWidth), "", gutter.size(), "", indent,
                     painted(marks, fmt::fg(fmt::terminal_color::green), colour));
}

} // namespace

std::string_view severityName(Severity severity) {
  return severity == Severity::Error     ? "error"
         : severity == Severity::Warning ? "warning"
                                         : "remark";
}

std::string renderExcerpt(const Sources &sources, SourceRange range, std::string_view label,
                          std::string_view message, Colour colour) {
  const std::string headline =
      fmt::format("{}: {}\n", painted(label, styleOf(label), colour), withoutControls(message));
  if (!range.isKnown())
    return "al2lp: " + headline;
  const SourcePosition position = sources.position(range);
  const std::string place =
      fmt::format("{}:{}:{}: ", withoutControls(position.path), position.line, position.column);
  return painted(place, fmt::emphasis::bold, colour) + headline +
         underlined(position, range.end - range.begin, colour);
}

std::string renderDiagnostics(const Diagnostics &diagnostics, const Sources &sources,
                              Colour colour) {
  std::string text;
  std::size_t errors = 0;
  for (const Diagnostic &diagnostic : diagnostics.sorted()) {
    if (diagnostic.kind.severity == Severity::Error && ++errors > shownErrorLimit)
      return text + fmt::format("al2lp: stopped after {} errors\n", shownErrorLimit);
    const std::string message =
        fmt::format("{} [{}]", clipped(diagnostic.message, messageWidth), diagnostic.kind.name);
    text += renderExcerpt(sources, diagnostic.range, severityName(diagnostic.kind.severity),
                          message, colour);
    for (const auto &[range, note] : diagnostic.notes) {
      const std::string advice = clipped(note, messageWidth);
      text += range.isKnown() ? renderExcerpt(sources, range, "note", advice, colour)
                              : fmt::format("      = note: {}\n", advice);
    }
  }
  return text;
}

} // namespace al2lp
