#pragma once

#include "Plan/SolverOutput.h"

#include <span>
#include <variant>

/// The readers behind `readSolverOutput`. Each throws a `LineReader::Mismatch` at a bad atom.
namespace al2lp {

/// The output, or what keeps the text from being one.
using SolverReading = std::variant<SolverOutput, std::string_view>;

SolverReading readSolverText(std::span<const SourceRange> lines, const Sources &sources);
SolverReading readSolverJson(FileId file, const Sources &sources);

} // namespace al2lp
