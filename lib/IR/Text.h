#pragma once

#include "IR/Program.h"
#include "Support/Diagnostics.h"

/// The IR as text, which reads back as the same program.
namespace al2lp {

std::string toText(Predicate predicate);
std::string toText(Term term);
std::string toText(const Rule &rule);
std::string toText(const Program &program);

/// Each rule's origin is its place in the file.
std::optional<Program> parseProgram(FileId file, const Sources &sources, Diagnostics &diagnostics);

} // namespace al2lp
