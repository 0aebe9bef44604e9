#include "StateSpace/Packing.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace al2lp::statespace {

Packing::Packing(const Task &task) : fields(task.variables.size()), facts(task.atoms.size()) {
  const auto bitsOf = [&](std::size_t variable) {
    return static_cast<std::uint32_t>(std::bit_width(task.variables[variable].valueCount() - 1));
  };
  std::vector<std::uint32_t> order(fields.size());
  std::ranges::iota(order, 0);
  std::ranges::stable_sort(order, std::greater(), bitsOf);

  // The widest come first, and each goes into the first word with room for it.
  std::vector<std::uint32_t> used{0};
  std::uint32_t word = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const std::uint32_t variable = order[i];
    const std::uint32_t bits = bitsOf(variable);
    word = i > 0 && bits == bitsOf(order[i - 1]) ? word : 0;
    while (used[word] + bits > wordBits)
      if (++word == used.size())
        used.push_back(0);
    fields[variable] = {word, bits == 0 ? 0 : used[word], (Word{1} << bits) - 1};
    used[word] += bits;
    std::uint32_t value = task.variables[variable].exactlyOne ? 0 : 1;
    for (const AtomIndex atom : task.variables[variable].atoms)
      facts[atom] = {variable, value++};
  }
  wordCount = used.size();

  first.resize(wordCount);
  for (AtomIndex atom = 0; atom < facts.size(); ++atom)
    if (task.atoms[atom].startsTrue())
      makeTrue(first.data(), atom);
}

std::vector<std::uint32_t> Packing::unpack(const Word *state) const {
  std::vector<std::uint32_t> values;
  values.reserve(fields.size());
  for (const Field &field : fields)
    values.push_back(static_cast<std::uint32_t>(field.read(state)));
  return values;
}

} // namespace al2lp::statespace
