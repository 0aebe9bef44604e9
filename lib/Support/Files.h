#pragma once

#include "Support/Diagnostics.h"

#include <optional>

namespace al2lp {

/// Reads a file, or standard input for `-`, into `sources`.
std::optional<FileId> readFile(const std::string &path, Sources &sources, Diagnostics &diagnostics);

} // namespace al2lp
