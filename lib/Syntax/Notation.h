#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace al2lp::syntax {

/// Brackets may nest this deep.
inline constexpr int nestingLimit = 200;

/// A term or a set may be this many operators and calls deep.
inline constexpr int termDepthLimit = 1000;

/// What the reader must know about a grammar. Tokens are given by their types.
struct Notation {
  struct Phrase {
    std::size_t token;
    std::string_view words;
    /// The words are left out where this token would fit as well.
    std::optional<std::size_t> unless = {};
  };

  std::vector<std::size_t> openers;
  std::vector<std::size_t> closers;
  /// Ends each sentence. Without one, reading resumes after an error where a line starts afresh.
  std::optional<std::size_t> terminator = {};
  /// Words for what is missing, such as "a term" for a name. An error gives the first two whose
  /// tokens would fit.
  std::vector<Phrase> expectations = {};
  /// Keywords that open a section. Reading also resumes where one starts a line.
  std::vector<std::size_t> headings = {};
  /// Each of these opens a line comment. Giving them turns on the checks for ASP files and for
  /// lost line breaks.
  std::string_view commentMarks = {};
  /// The grammar rules that are chains of operators, each of which makes a term deeper.
  std::vector<std::size_t> chains = {};
};

} // namespace al2lp::syntax
