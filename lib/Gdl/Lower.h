#pragma once

#include "Gdl/Notation.h"
#include "IR/Program.h"
#include "Support/Diagnostics.h"

namespace al2lp::gdl {

struct GameFile {
  FileId file;
  Notation notation;
};

/// What counts as a win.
struct Aim {
  /// The least score. By default it is 100, or the highest that the game gives.
  std::optional<int> score;
  /// Whose score counts: a role, or `all`. By default it is the first role.
  std::optional<std::string> role;
};

/// Reads and checks the files of one game. Messages use the notation of the first.
std::optional<Program> lowerGame(std::span<const GameFile> files, const Aim &aim,
                                 const Sources &sources, Diagnostics &diagnostics);

} // namespace al2lp::gdl
