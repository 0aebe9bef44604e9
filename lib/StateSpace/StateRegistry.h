#pragma once

#include "StateSpace/BatchProgram.h"
#include "StateSpace/HugePages.h"
#include "StateSpace/Memory.h"

#include <absl/container/flat_hash_set.h>

#include <memory>

namespace al2lp::statespace {

/// States are numbered in the order in which they were first seen.
using StateId = std::uint32_t;
inline constexpr StateId noState = ~StateId{0};

/// Owns each state that one search has seen, once, with the state that it was reached from.
///
/// States stand in blocks that never move, so a batch whose first number is a multiple of
/// `batchSize` is one piece of memory. Whatever else a search knows of a state, it keeps by number,
/// and counts in `extraBytes`.
class StateRegistry {
public:
  /// Two states are the same if they agree on the bits of `compared`; if that is empty, on all.
  StateRegistry(std::size_t words, engine::Supervisor &supervisor, std::size_t extraBytes = 0,
                std::vector<Word> compared = {});
  StateRegistry(const StateRegistry &) = delete;
  StateRegistry &operator=(const StateRegistry &) = delete;

  /// The number of each of any number of states. A new one gets the next number, so it is new if
  /// that is the size so far. The result lasts until the next call. It throws `OutOfMemory`.
  std::span<const StateId> insert(States states);
  /// The same, with `noState` for each that is not there.
  std::span<const StateId> find(States states);
  /// The work of one of those for so many states.
  [[nodiscard]] std::int64_t workFor(std::size_t states) const;

  [[nodiscard]] StateId size() const { return count; }
  [[nodiscard]] States operator[](StateId id) const { return {wordsOf(id), words}; }
  /// As many of the states from `first` up to `end` as are one batch and one piece of memory.
  [[nodiscard]] States batch(StateId first, StateId end) const;

  /// At first it is `noState`.
  StateId &parentOf(StateId id) { return blocks[id >> blockBits].parents[placeOf(id)]; }
  /// The states on the way to `id`, from the first that has no parent, in a row.
  [[nodiscard]] std::vector<Word> pathTo(StateId id);

private:
  struct Block {
    std::vector<Word, HugePages<Word>> states;
    std::vector<StateId, HugePages<StateId>> parents;
  };
  /// With its hash beside it, the table seldom looks at a state, and never does so to grow.
  struct Entry {
    std::uint32_t hash;
    StateId id;
  };
  struct Probe {
    std::uint32_t hash;
    const Word *state;
  };
  struct Hash {
    using is_transparent = void;
    template <class Key> std::size_t operator()(const Key &key) const {
      return absl::HashOf(key.hash);
    }
  };
  struct Equal {
    using is_transparent = void;
    bool operator()(Entry a, Entry b) const { return a.id == b.id; }
    bool operator()(Entry entry, Probe probe) const;
    const StateRegistry *registry;
  };

  [[nodiscard]] std::size_t placeOf(StateId id) const { return id & (blockSize - 1); }
  [[nodiscard]] const Word *wordsOf(StateId id) const {
    return &blocks[id >> blockBits].states[placeOf(id) * words];
  }
  void makeRoomFor(std::size_t more);
  template <class LookUp> std::span<const StateId> lookUpAll(States states, const LookUp &lookUp);

  std::size_t words;
  std::size_t extraBytes;
  std::size_t blockSize;
  int blockBits;
  std::vector<Word> compared;
  MemoryAccount memory;
  std::vector<Block> blocks;
  StateId count = 0;
  absl::flat_hash_set<Entry, Hash, Equal, HugePages<Entry>> table;
  std::vector<std::uint32_t> hashes;
  std::vector<StateId> ids;
};

} // namespace al2lp::statespace
