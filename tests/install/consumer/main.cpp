// Uses one function that needs primesieve and one that needs GMP.
#include <banrye/pipe_routes.hpp>
#include <banrye/prime_sums.hpp>
#include <banrye/version.hpp>
#include <iostream>

int main() {
  const banrye::PipeGrid empty{.rows = 3, .columns = 3, .walls = std::vector<std::uint8_t>(9)};
  std::cout << banrye::version() << ' ' << banrye::prime_runs(240).size() << ' '
            << banrye::count_pipe_routes_exactly(empty) << '\n';
}
