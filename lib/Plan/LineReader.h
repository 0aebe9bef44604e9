#pragma once

#include "Plan/Vocabulary.h"
#include "Support/Diagnostics.h"

namespace al2lp {

/// Reads ground terms from one line of a plan or of a solver's output.
class LineReader {
public:
  /// What a reader throws where the line does not go on as it must.
  struct Mismatch {
    SourceRange range;
    std::string expected;
  };

  LineReader(const Sources &sources, SourceRange line, SourceSyntax syntax)
      : text(sources.text(line.file).substr(0, line.end)), file(line.file), offset(line.begin),
        syntax(syntax) {}

  /// Whether only blanks or a comment are left.
  bool atEnd();
  /// Passes over `token` if it comes next, and is not just the start of a name.
  bool accept(std::string_view token);
  Term term() { return termAt(0); }
  /// Where the next token starts.
  std::uint32_t position();
  [[nodiscard]] SourceRange rangeFrom(std::uint32_t begin) const { return {file, begin, offset}; }
  [[noreturn]] void fail(std::string expected);

private:
  [[nodiscard]] bool isNameCharacter(char character) const;
  std::string name();
  Term termAt(int depth);

  std::string_view text;
  FileId file;
  std::uint32_t offset;
  SourceSyntax syntax;
};

/// The lines of a file, without their breaks. A file that is not text gets an error instead.
std::optional<std::vector<SourceRange>> linesOf(FileId file, const Sources &sources,
                                                Diagnostics &diagnostics);

} // namespace al2lp
