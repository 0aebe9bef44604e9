#include "Driver/Frontends.h"
#include "Support/Catalogue/Driver.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>

namespace al2lp {
namespace {

std::optional<Language> languageOfPath(const std::string &path) {
  static constexpr auto gameExtensions =
      std::to_array<std::string_view>({".kif", ".gdl", ".lisp", ".hrf"});
  std::string extension = std::filesystem::path(path).extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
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
  if (!common)
    diagnostics.report(diag::unknownLanguage, {}, sources.path(witness))
        .note({}, "name it with `--lang al` or `--lang gdl`, or end the file's name in "
                  "`.al`, `.fal`, `.kif`, `.gdl`, `.lisp` or `.hrf`");
  return common;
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

} // namespace

std::optional<Lowered> lower(std::span<const FileId> files, const Sources &sources,
                             const SourceOptions &options, Diagnostics &diagnostics) {
  const std::optional<Language> language =
      options.language ? options.language : commonLanguage(files, sources, diagnostics);
  if (!language || !optionsFit(*language, options, diagnostics))
    return std::nullopt;
  if (*language != Language::Fal)
    return lowerGdl(*language, files, sources, options, diagnostics);
  if (std::optional<Program> program = lowerFal(files, sources, options, diagnostics))
    return Lowered{Language::Fal, std::move(*program)};
  return std::nullopt;
}

} // namespace al2lp
