#include "Driver/Frontends.h"

#include "Fal/Translate.h"

namespace al2lp {

std::optional<Program> lowerFal(std::span<const FileId> files, const Sources &sources,
                                const SourceOptions &options, Diagnostics &diagnostics) {
  return fal::translate(files, sources, {options.concurrent, options.constants}, diagnostics);
}

} // namespace al2lp
