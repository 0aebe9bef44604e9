#pragma once

#include "Gdl/Expression.h"
#include "Support/Diagnostics.h"

#include <span>

namespace al2lp::gdl {

/// Checks that a sentence has names where it must, and its keywords in their places.
bool checkForm(const Expression &head, std::span<const Expression> body, Diagnostics &diagnostics);

} // namespace al2lp::gdl
