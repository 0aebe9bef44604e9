#include "StateSpace/Symmetries.h"

#include <algorithm>
#include <map>
#include <set>

namespace al2lp::statespace {
namespace {

/// The symmetries of a cube. Up to here, trying each is as quick as a descent.
constexpr std::size_t largestWholeGroup = 48;
/// The swaps of two among 24 like objects. Each element is tried on each state.
constexpr std::size_t mostElements = 280;

Permutation compose(const Permutation &first, const Permutation &second) {
  Permutation both(first.size());
  std::ranges::transform(first, both.begin(), [&](AtomIndex atom) { return second[atom]; });
  return both;
}

Permutation conjugate(const Permutation &element, const Permutation &by) {
  Permutation renamed(element.size());
  for (AtomIndex atom = 0; atom < element.size(); ++atom)
    renamed[by[atom]] = by[element[atom]];
  return renamed;
}

/// All that `combine` makes of the generators, but for the identity. It stops once past `most`.
template <class Combine>
std::vector<Permutation> closure(const std::vector<Permutation> &generators, std::size_t most,
                                 const Combine &combine) {
  std::vector<Permutation> found = generators;
  std::set<Permutation> seen(found.begin(), found.end());
  for (std::size_t next = 0; next < found.size() && found.size() <= most; ++next)
    for (const Permutation &generator : generators)
      if (Permutation element = combine(found[next], generator);
          !std::ranges::is_sorted(element) && seen.insert(element).second)
        found.push_back(std::move(element));
  return found;
}

} // namespace

Symmetries::Symmetries(const Task &task, const Packing &packing,
                       const std::vector<Permutation> &generators)
    : words(packing.words()), before(words) {
  std::vector<Permutation> chosen = closure(generators, largestWholeGroup, compose);
  const bool isWholeGroup = chosen.size() < largestWholeGroup;
  // The conjugates of a swap of two like objects are the swaps of any two, and those sort them.
  if (!isWholeGroup)
    chosen = closure(generators, mostElements, conjugate);
  if (!isWholeGroup && chosen.size() > mostElements)
    chosen = generators;
  for (Permutation &atoms : chosen)
    addElement(task, packing, std::move(atoms));
}

void Symmetries::addElement(const Task &task, const Packing &packing, Permutation atoms) {
  std::map<std::uint32_t, Move> byTarget;
  for (std::size_t variable = 0; variable < task.variables.size(); ++variable) {
    const ground::MutexGroup &group = task.variables[variable];
    if (std::ranges::all_of(group.atoms, [&](AtomIndex atom) { return atoms[atom] == atom; }))
      continue;
    const std::uint32_t target = packing.factOf(atoms[group.atoms.front()]).variable;
    byTarget[target] = {packing.fieldOf(variable), packing.fieldOf(target),
                        static_cast<std::uint32_t>(values.size())};
    for (std::size_t value = 0; value < group.valueCount(); ++value) {
      const auto atom = atomFor(group, value);
      values.push_back(atom ? packing.factOf(atoms[*atom]).value : 0);
    }
  }
  Element &element = elements.emplace_back(std::move(atoms), std::vector<Move>());
  for (const auto &[target, move] : byTarget)
    element.moves.push_back(move);
}

inline bool Symmetries::lowers(const Element &element, const Word *state) {
  for (const auto &[from, to, table] : element.moves) {
    work += 3;
    if (const std::size_t image = values[table + from.read(state)]; image != to.read(state))
      return image < to.read(state);
  }
  return false;
}

inline void Symmetries::apply(const Element &element, const Word *state, Word *image) {
  work += 2 * std::ssize(element.moves);
  for (const auto &[from, to, table] : element.moves)
    to.write(image, values[table + from.read(state)]);
}

template <class Applied> void Symmetries::descend(Word *state, const Applied &applied) {
  std::size_t failures = 0;
  for (std::size_t next = 0; failures < elements.size();
       next = next + 1 == elements.size() ? 0 : next + 1) {
    if (!lowers(elements[next], state)) {
      ++failures;
      continue;
    }
    std::copy_n(state, words, before.data());
    apply(elements[next], before.data(), state);
    applied(elements[next]);
    failures = 0;
  }
}

std::int64_t Symmetries::canonicalise(std::span<Word> states) {
  work = 0;
  for (std::size_t at = 0; at < states.size(); at += words)
    descend(&states[at], [](const Element &) {});
  return work;
}

void Symmetries::canonicalise(std::span<Word> state, Permutation &names) {
  descend(state.data(), [&](const Element &element) {
    const Permutation old = names;
    for (AtomIndex atom = 0; atom < old.size(); ++atom)
      names[element.atoms[atom]] = old[atom];
  });
}

} // namespace al2lp::statespace
