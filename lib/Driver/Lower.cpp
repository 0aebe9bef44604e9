#include "Driver/Lower.h"

#include "Fal/Translate.h"
#include "Gdl/Lower.h"
#include "Support/Catalogue/Driver.h"
#include "Support/Catalogue/Syntax.h"
#include "Support/Spelling.h"

#include <algorithm>
#include <array>
#include <filesystem>

namespace al2lp {
namespace {

std::string extensionOf(const std::string &path) {
  return foldCase(std::filesystem::path(path).extension().string());
}

std::optional<Language> languageOfPath(const std::string &path) {
  static constexpr auto gameExtensions =
      std::to_array<std::string_view>({".kif", ".gdl", ".lisp", ".hrf"});
  const std::string extension = extensionOf(path);
  if (extension == ".al" || extension == ".fal")
    return Language::Fal;
  return std::ranges::count(gameExtensions, extension) > 0 ? std::optional(Language::Gdl)
                                                           : std::nullopt;
}

/// A file with no telling extension, such as standard input, is in the language of the others.
std::optional<Language> commonLanguage(std::span<const FileId> files, const Sources &sources,
                                       Diagnostics &diagnostics) {
  std::optional<Language> common;
  FileId witness = files.front();
  for (const FileId file : files) {
    const std::optional<Language> language = languageOfPath(sources.path(file));
    if (language && common && language != common) {
      diagnostics.report(diag::mixedLanguages, {}, sources.path(witness), sources.path(file));
      return std::nullopt;
    }
    if (language) {
      common = language;
      witness = file;
    }
  }
  if (common)
    return common;
  if (const std::string extension = extensionOf(sources.path(witness));
      extension == ".pddl" || extension == ".lp" || extension == ".asp")
    diagnostics.report(diag::wrongLanguage, {witness, 0, 0},
                       extension == ".pddl" ? "PDDL" : "an answer set program");
  else
    diagnostics.report(diag::unknownLanguage, {}, sources.path(witness))
        .note({}, "name it with `--lang al` or `--lang gdl`, or end the file's name in "
                  "`.al`, `.fal`, `.kif`, `.gdl`, `.lisp` or `.hrf`");
  return std::nullopt;
}

bool optionsFit(Language language, const SourceOptions &options, Diagnostics &diagnostics) {
  const bool isGame = language != Language::Fal;
  const auto refuse = [&](bool misplaced, std::string_view option) {
    if (misplaced)
      diagnostics.report(diag::optionForOtherLanguage, {}, option,
                         isGame ? "the action language" : "games");
    return misplaced;
  };
  return !(refuse(isGame && options.concurrent, "--concurrent") ||
           refuse(isGame && !options.constants.empty(), "-c") ||
           refuse(!isGame && options.goal, "--goal") || refuse(!isGame && options.role, "--role"));
}

gdl::Notation notationOf(Language language, FileId file, const Sources &sources) {
  const std::string extension = extensionOf(sources.path(file));
  if (language != Language::Gdl)
    return language == Language::Kif ? gdl::Notation::Kif : gdl::Notation::Infix;
  if (extension == ".kif" || extension == ".lisp")
    return gdl::Notation::Kif;
  return extension == ".hrf" ? gdl::Notation::Infix : gdl::notationOf(sources.text(file));
}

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

} // namespace

std::optional<Lowered> lower(std::span<const FileId> files, const Sources &sources,
                             const SourceOptions &options, Diagnostics &diagnostics) {
  const std::optional<Language> language =
      options.language ? options.language : commonLanguage(files, sources, diagnostics);
  if (!language || !optionsFit(*language, options, diagnostics))
    return std::nullopt;
  if (*language != Language::Fal)
    return lowerGdl(*language, files, sources, options, diagnostics);
  if (std::optional<Program> program =
          fal::translate(files, sources, {options.concurrent, options.constants}, diagnostics))
    return Lowered{Language::Fal, std::move(*program)};
  return std::nullopt;
}

} // namespace al2lp
