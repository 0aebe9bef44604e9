#pragma once

#include "Driver/Compile.h"

/// From source files to IR, for each language.
namespace al2lp {

std::optional<Program> lowerFal(std::span<const FileId> files, const Sources &sources,
                                const SourceOptions &options, Diagnostics &diagnostics);

/// With `Language::Gdl`, the notation is settled from the extension or the first token.
std::optional<Lowered> lowerGdl(Language language, std::span<const FileId> files,
                                const Sources &sources, const SourceOptions &options,
                                Diagnostics &diagnostics);

} // namespace al2lp
