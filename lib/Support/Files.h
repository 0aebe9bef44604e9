#pragma once

#include "Support/Diagnostics.h"

#include <optional>

namespace al2lp {

/// Reads a file, or standard input for `-`, into `sources`.
std::optional<FileId> readFile(const std::string &path, Sources &sources, Diagnostics &diagnostics);

/// Writes a file, or standard output for `-`. A regular file is replaced whole or not at all,
/// a symbolic link is followed, and anything else is written in place.
bool writeFile(const std::string &path, std::string_view text, Diagnostics &diagnostics);

/// Reports a file that `writeFile` is sure to fail on, so that no work is done in vain.
void checkWritable(const std::string &path, Diagnostics &diagnostics);

} // namespace al2lp
