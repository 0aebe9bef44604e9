#pragma once

#include "Gdl/Expression.h"
#include "Support/Diagnostics.h"

#include <functional>

/// Each parser hands over the well-formed sentences of a file, and reports the others.
namespace al2lp::gdl {

using SentenceVisitor = std::function<void(const Expression &)>;

void parseKif(FileId file, const Sources &sources, Diagnostics &diagnostics,
              const SentenceVisitor &visit);
void parseInfix(FileId file, const Sources &sources, Diagnostics &diagnostics,
                const SentenceVisitor &visit);

} // namespace al2lp::gdl
