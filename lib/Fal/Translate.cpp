#include "Fal/Translate.h"

#include "Fal/Checks/Check.h"
#include "Fal/Checks/Declare.h"
#include "Fal/Lowering/Lowering.h"
#include "Fal/Tree/Parser.h"
#include "Fal/Warnings/Warnings.h"

namespace al2lp::fal {

std::optional<Program> translate(std::span<const FileId> files, const Sources &sources,
                                 const Options &options, Diagnostics &diagnostics) {
  Tree tree;
  tree.concurrent = options.concurrent;
  for (const FileId file : files)
    parse(file, sources, tree, diagnostics);
  if (diagnostics.hasErrors())
    return std::nullopt;

  Declarations declarations;
  Resolver resolver(declarations, diagnostics);
  declare(tree, options.constants, declarations, resolver, diagnostics);
  checkStatements(tree, declarations, resolver, diagnostics);
  if (diagnostics.hasErrors())
    return std::nullopt;

  std::vector<const Statement *> idle;
  Program program = Lowering(declarations).run(tree, idle);
  warnOfDeadStatements(tree, declarations, idle, diagnostics);
  warnOfClashes(tree, declarations, diagnostics);
  warnOfMisusedTime(tree, declarations, diagnostics);
  warnOfHugeGrounding(program, declarations, diagnostics);
  return program;
}

} // namespace al2lp::fal
