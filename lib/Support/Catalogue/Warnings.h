#pragma once

#include "Support/Diagnostics.h"

#include <cmath>

/// The warnings that both languages give.
namespace al2lp::diag {

inline constexpr DiagnosticKind neverApplies{"never-applies", Severity::Warning,
                                             "this rule can never apply"};
inline constexpr DiagnosticKind hugeGrounding{"huge-grounding", Severity::Warning,
                                              "this {} has about {:.15g} ground instances{}"};

inline constexpr double hugeInstances = 2e7;

/// Two digits are as much as an estimate can claim.
inline double roundedEstimate(double number) {
  const double unit = std::pow(10, std::floor(std::log10(number)) - 1);
  return std::isfinite(number) ? std::round(number / unit) * unit : number;
}

} // namespace al2lp::diag
