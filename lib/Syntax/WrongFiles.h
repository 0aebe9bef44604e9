#pragma once

#include "Support/Diagnostics.h"

namespace al2lp::syntax {

/// Names the ordinary reasons why a file is no program. Each check says whether it reported one.
struct WrongFiles {
  FileId file;
  std::string_view text;
  std::string_view commentMarks;
  std::vector<std::string_view> headings;
  Diagnostics &diagnostics;

  [[nodiscard]] bool reportUtf16() const;
  [[nodiscard]] bool reportPddl() const;
  /// These two are for a file whose first syntax error is at `culprit`.
  [[nodiscard]] bool reportAsp(SourceRange culprit) const;
  [[nodiscard]] bool reportOtherLanguage(SourceRange culprit) const;
  /// For a file that is empty, or that hides sentences in a comment after its last token.
  [[nodiscard]] bool reportMissingText(std::uint32_t lastTokenEnd) const;
};

/// For a syntax error at a character that no program has. `text` is the whole of `file`.
bool reportCharacter(FileId file, std::string_view text, std::uint32_t offset,
                     Diagnostics &diagnostics);

} // namespace al2lp::syntax
