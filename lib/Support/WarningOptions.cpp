#include "Support/WarningOptions.h"

#include "Support/Catalogue/FalWarnings.h"
#include "Support/Catalogue/Gdl.h"
#include "Support/DiagnosticPrinter.h"

#include <algorithm>
#include <map>

namespace al2lp {

std::vector<std::string_view> silenceableNames() {
  using namespace diag;
  return {cooperativePlay.name, hugeGrounding.name,  idleAction.name,      lowerTarget.name,
          missingPrime.name,    neverApplies.name,   neverDefined.name,    neverFalse.name,
          noGoals.name,         noInitialValue.name, scoreOutOfReach.name, undefinedRelation.name,
          unreachableGoal.name};
}

Diagnostics applyWarningOptions(const Diagnostics &reported, const WarningOptions &options) {
  Diagnostics kept;
  std::map<std::string_view, std::size_t> counts;
  for (Diagnostic &diagnostic : reported.sorted()) {
    const auto [name, severity, format] = diagnostic.kind;
    if (severity != Severity::Error &&
        (std::ranges::count(options.silenced, name) > 0 || ++counts[name] > shownErrorLimit))
      continue;
    const bool promoted = options.areErrors && severity == Severity::Warning;
    kept.report({name, promoted ? Severity::Error : severity, "{}"}, diagnostic.range,
                diagnostic.message)
        .notes = std::move(diagnostic.notes);
  }
  return kept;
}

} // namespace al2lp
