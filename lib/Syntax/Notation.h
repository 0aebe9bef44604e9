#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace al2lp::syntax {

/// Brackets may nest this deep.
inline constexpr int nestingLimit = 200;

/// What the reader must know about a grammar. Tokens are given by their types.
struct Notation {
  struct Phrase {
    std::size_t token;
    std::string_view words;
  };

  std::vector<std::size_t> openers;
  std::vector<std::size_t> closers;
  /// Ends each sentence. Without one, reading resumes after an error where a line starts afresh.
  std::optional<std::size_t> terminator = {};
  /// Words for what is missing, such as "a term" for a name. An error gives the first two whose
  /// tokens would fit.
  std::vector<Phrase> expectations = {};
};

} // namespace al2lp::syntax
