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

/// The plan's number in a list, if it has one, is a comment. So are static values.
std::string writePlanFile(const Run &run, std::optional<std::size_t> number,
                          const Vocabulary &vocabulary);

} // namespace al2lp
