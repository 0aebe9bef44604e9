#pragma once

#include "IR/Program.h"
#include "Support/Diagnostics.h"

namespace al2lp {

enum class Language : std::uint8_t {
  Fal,
  /// KIF or infix, as the file's extension or first token says.
  Gdl,
  Kif,
  Infix,
};

/// What changes the meaning of the source.
struct SourceOptions {
  /// Overrides the files' extensions.
  std::optional<Language> language = {};
  bool concurrent = false;
  /// Overrides of `#const`, each as `name=value`.
  std::vector<std::string> constants = {};
  /// The least score that wins a game.
  std::optional<int> goal = {};
  /// Whose score counts: a role, or `all`.
  std::optional<std::string> role = {};
};

/// A checked source program, as IR.
struct Lowered {
  /// Never `Gdl`: the notation of a game is settled by now.
  Language language;
  Program program;
};

/// Reads and checks the files of one program, in the front end of their language.
std::optional<Lowered> lower(std::span<const FileId> files, const Sources &sources,
                             const SourceOptions &options, Diagnostics &diagnostics);

} // namespace al2lp
