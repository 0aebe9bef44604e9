#pragma once

#include "Plan/Vocabulary.h"
#include "Support/Diagnostics.h"

/// Plan files: one step a line, with tabs between its actions and `-` for an idle step.
namespace al2lp {

struct PlanFile {
  Plan plan;
  /// Where each step is written.
  std::vector<SourceRange> lines;
};

std::optional<PlanFile> readPlanFile(FileId file, const Sources &sources,
                                     const Vocabulary &vocabulary, Diagnostics &diagnostics);

/// Of several plans, each gets a comment with its number. Static values are comments too.
std::string writePlanFile(std::span<const Solution> solutions, const Vocabulary &vocabulary);

} // namespace al2lp
