#pragma once

#include "Support/Diagnostics.h"

namespace al2lp {

/// What `-Werror` and `-Wno-NAME` ask for.
struct WarningOptions {
  bool areErrors = false;
  std::vector<std::string> silenced = {};
};

/// The name of each warning and remark.
std::vector<std::string_view> silenceableNames();

/// What is left to show of `reported`. One warning is shown only so many times.
Diagnostics applyWarningOptions(const Diagnostics &reported, const WarningOptions &options);

} // namespace al2lp
