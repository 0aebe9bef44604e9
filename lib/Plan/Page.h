#pragma once

#include "Plan/Vocabulary.h"

namespace al2lp {

/// One self-contained page that steps through the plans. It is `Page.html` with the data as JSON.
std::string outcomeHtml(const Outcome &outcome, std::string_view title,
                        const Vocabulary &vocabulary, const Sources &sources);

} // namespace al2lp
