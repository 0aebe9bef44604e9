// Compiles the action-language program on standard input through the installed interface.

#include <al2lp/Api.h>

#include <iostream>
#include <iterator>

int main() {
  std::string text(std::istreambuf_iterator<char>(std::cin), {});
  const al2lp::api::Result result = al2lp::api::compile("input.al", std::move(text));
  for (const al2lp::api::Diagnostic &diagnostic : result.diagnostics)
    std::cerr << diagnostic.severity << " at " << diagnostic.line << ':' << diagnostic.column
              << ": " << diagnostic.name << '\n';
  std::cout << result.program.value_or("");
  return result.program ? 0 : 1;
}
