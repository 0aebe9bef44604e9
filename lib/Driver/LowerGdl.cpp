#include "Driver/Frontends.h"

#include "Gdl/Lower.h"

#include <filesystem>

namespace al2lp {
namespace {

gdl::Notation notationOf(Language language, FileId file, const Sources &sources) {
  const std::string extension =
      gdl::foldCase(std::filesystem::path(sources.path(file)).extension().string());
  if (language != Language::Gdl)
    return language == Language::Kif ? gdl::Notation::Kif : gdl::Notation::Infix;
  if (extension == ".kif" || extension == ".lisp")
    return gdl::Notation::Kif;
  return extension == ".hrf" ? gdl::Notation::Infix : gdl::notationOf(sources.text(file));
}

} // namespace

std::optional<Lowered> lowerGdl(Language language, std::span<const FileId> files,
                                const Sources &sources, const SourceOptions &options,
                                Diagnostics &diagnostics) {
  std::vector<gdl::GameFile> parts;
  for (const FileId file : files)
    parts.push_back({file, notationOf(language, file, sources)});
  std::optional<Program> game =
      gdl::lowerGame(parts, {options.goal, options.role}, sources, diagnostics);
  if (!game)
    return {};
  const bool isKif = parts.front().notation == gdl::Notation::Kif;
  return Lowered{isKif ? Language::Kif : Language::Infix, std::move(*game)};
}

} // namespace al2lp
