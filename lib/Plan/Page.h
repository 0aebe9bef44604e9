#pragma once

#include "Plan/Frame.h"
#include "Plan/Vocabulary.h"

namespace al2lp {

/// One self-contained page that steps through the plans. It is `Page.html` with the data as JSON.
Frame pageFrame(const Outcome &outcome, std::string_view title, const Vocabulary &vocabulary,
                const Sources &sources);
/// One member of the page's list of plans.
std::string pageEntry(const Solution &solution, const Vocabulary &vocabulary);

} // namespace al2lp
