#pragma once

#include "Ground/Heuristics/Automorphisms.h"
#include "StateSpace/Packing.h"

namespace al2lp::statespace {

using ground::Permutation;

/// Maps packed states to representatives of their orbits, by applying symmetries for as long as one
/// gives a lexicographically smaller state. In a small group that finds the least state of each
/// orbit. In a large one an orbit may keep several, which only costs time.
class Symmetries {
public:
  Symmetries(const Task &task, const Packing &packing, const std::vector<Permutation> &generators);

  /// Takes any number of states. Returns the work that it took.
  std::int64_t canonicalise(std::span<Word> states);
  /// For one state. `names` says what each atom stands for, and is moved along with the atoms.
  void canonicalise(std::span<Word> state, Permutation &names);

private:
  /// How one variable of the image comes from one of the state.
  struct Move {
    Packing::Field from;
    Packing::Field to;
    /// Where its values' images start in `values`.
    std::uint32_t table;
  };
  struct Element {
    Permutation atoms;
    /// In the order of the variables that they write.
    std::vector<Move> moves;
  };

  void addElement(const Task &task, const Packing &packing, Permutation atoms);
  bool lowers(const Element &element, const Word *state);
  void apply(const Element &element, const Word *state, Word *image);
  template <class Applied> void descend(Word *state, const Applied &applied);

  std::size_t words;
  std::vector<Element> elements;
  std::vector<std::uint32_t> values;
  std::vector<Word> before;
  std::int64_t work = 0;
};

} // namespace al2lp::statespace
