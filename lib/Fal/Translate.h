#pragma once

#include "IR/Program.h"
#include "Support/Diagnostics.h"

namespace al2lp::fal {

struct Options {
  bool concurrent = false;
  /// Overrides of `#const`, each as `name=value`.
  std::span<const std::string> constants = {};
};

/// Parses, checks and lowers the files of one program. The result is sectioned.
std::optional<Program> translate(std::span<const FileId> files, const Sources &sources,
                                 const Options &options, Diagnostics &diagnostics);

} // namespace al2lp::fal
