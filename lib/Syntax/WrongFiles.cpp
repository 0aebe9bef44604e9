#include "Syntax/WrongFiles.h"

#include "Support/Catalogue/Syntax.h"

#include <algorithm>
#include <array>

namespace al2lp::syntax {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view blanks = " \t\r\n\f\v";

struct Lookalike {
  std::string_view bytes;
  std::string_view description;
  std::string_view remedy;
};

constexpr std::string_view primeRemedy = "a prime is written `'`";
constexpr std::string_view quoteRemedy = "names are written without quotes";
constexpr auto lookalikes = std::to_array<Lookalike>({
    {"\u2019", "a typographic quote", primeRemedy},
    {"\x92", "a typographic quote", primeRemedy},
    {"\u2032", "a typographic prime", primeRemedy},
    {"\u00B4", "an accent", primeRemedy},
    {"\u2018", "a typographic quote", quoteRemedy},
    {"\u201C", "a typographic quote", quoteRemedy},
    {"\u201D", "a typographic quote", quoteRemedy},
    {"\u2013", "a dash", "a minus is written `-`"},
    {"\u2212", "a typographic minus", "it is written `-`"},
    {"\u2026", "an ellipsis", "an interval is written `..`"},
    {"\u00D7", "a multiplication sign", "write `x` between sets and `*` between terms"},
    {"\u2192", "an arrow", "it is written `->`"},
    {"\u2260", "a mathematical sign", "it is written `!=`"},
    {"\x1B[", "a terminal's colour code", "save the text without colours"},
    {"\u00A0", "a no-break space", "use a plain space"},
    {"\uFEFF", "a byte order mark", "only the start of a file can have one"},
});

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Removes the first line from `text`, and returns it without its comment and outer blanks.
std::string_view takeLine(std::string_view &text, std::string_view commentMarks) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return trimmed(line.substr(0, line.find_first_of(commentMarks)));
}

bool looksLikeSentences(std::string_view comment, const std::vector<std::string_view> &headings) {
  const auto marks =
      std::ranges::count_if(comment, [](char c) { return std::string_view("(){}=:").contains(c); });
  const bool hasKeyword =
      comment.contains(":-") ||
      std::ranges::any_of(headings, [&](std::string_view word) { return comment.contains(word); });
  const bool endsLikeSentence = comment.ends_with('.') || comment.ends_with(')');
  return marks >= 6 || (endsLikeSentence && (marks >= 3 || hasKeyword));
}

} // namespace

bool WrongFiles::reportUtf16() const {
  const bool isUtf16 = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
                       (text.size() >= 4 && (text[0] == 0) != (text[1] == 0) &&
                        (text[0] == 0) == (text[2] == 0) && (text[1] == 0) == (text[3] == 0));
  if (isUtf16)
    diagnostics.report(diag::utf16, {file, 0, 0});
  return isUtf16;
}

bool WrongFiles::reportPddl() const {
  std::string_view line;
  for (std::string_view rest = text; line.empty() && !rest.empty();)
    line = takeLine(rest, ";");
  const bool isPddl =
      line == "(define" ||
      (line.starts_with("(define") && (line.contains("(domain") || line.contains("(problem")));
  if (isPddl) {
    const auto begin = static_cast<std::uint32_t>(line.data() - text.data());
    diagnostics.report(diag::wrongLanguage, {file, begin, begin + 1}, "PDDL");
  }
  return isPddl;
}

bool WrongFiles::reportAsp(SourceRange culprit) const {
  constexpr std::array directives{"#program"sv, "#include"sv, "#base"sv, "#cumulative"sv,
                                  "#hide"sv};
  bool isAsp = false;
  // A game's sentences may end in `.` too.
  const bool hasRule = text.contains(":-") && !(headings.empty() && text.contains("role("));
  for (std::string_view rest = text; !commentMarks.empty() && !rest.empty();) {
    const std::string_view line = takeLine(rest, "%;");
    const auto opensLine = [&](std::string_view word) { return line.starts_with(word); };
    if (std::ranges::count(headings, line.substr(0, line.find_first_of(blanks))) > 0)
      return false;
    isAsp = isAsp || std::ranges::any_of(directives, opensLine) ||
            (hasRule && (line.ends_with(").") || line.starts_with('{'))) ||
            (line.starts_with("#show") && line.contains("/"));
  }
  if (!isAsp)
    return false;
  diagnostics.report(diag::wrongLanguage, culprit, "an answer set program")
      .note({}, headings.empty() ? "a game has a `role`, and joins its literals with `&`"
                                 : "it has no section heading such as `rules`");
  return true;
}

bool WrongFiles::reportOtherLanguage(SourceRange culprit) const {
  const bool expectsGame = headings.empty();
  for (std::string_view rest = text; !commentMarks.empty() && !rest.empty();) {
    const std::string_view line = takeLine(rest, "%;");
    const std::string_view word = line.substr(0, line.find_first_of(blanks));
    if (expectsGame ? word == "rules" : word == "(role") {
      diagnostics.report(diag::otherLanguage, culprit,
                         expectsGame ? "the action language" : "a game",
                         expectsGame ? "al" : "gdl");
      return true;
    }
  }
  return false;
}

bool reportCharacter(FileId file, std::string_view text, std::uint32_t offset,
                     Diagnostics &diagnostics) {
  const std::string_view rest = text.substr(offset);
  const SourceRange range{file, offset, offset + 1};
  const auto *known = std::ranges::find_if(
      lookalikes, [&](const Lookalike &lookalike) { return rest.starts_with(lookalike.bytes); });
  if (known != lookalikes.end())
    diagnostics.report(diag::lookalike, range, known->description, known->remedy);
  else if (!rest.empty() && static_cast<unsigned char>(rest.front()) >= 0x80)
    diagnostics.report(diag::nonAscii, range);
  else
    return false;
  return true;
}

bool WrongFiles::reportMissingText(std::uint32_t lastTokenEnd) const {
  const std::string_view content = trimmed(text);
  const std::size_t mark = text.find_first_of(commentMarks, lastTokenEnd);
  if (mark != std::string_view::npos && content.find_first_of("\r\n") == std::string_view::npos &&
      looksLikeSentences(trimmed(text.substr(mark)), headings)) {
    const auto begin = static_cast<std::uint32_t>(mark);
    diagnostics.report(diag::lostLineBreaks, {file, begin, begin + 1});
    return true;
  }
  if (lastTokenEnd == 0)
    diagnostics.report(diag::emptyFile, {file, 0, 0},
                       content.empty() ? "is empty" : "has nothing but comments");
  return lastTokenEnd == 0;
}

} // namespace al2lp::syntax
