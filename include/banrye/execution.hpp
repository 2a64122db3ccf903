// Execution: which of the processor's resources a computation may use. The result never depends on it.
//
// Preconditions: threads >= 0.
// Cost: by default a thread is started only for an input that is large enough to repay it.
#pragma once

namespace banrye {

struct Execution {
  // How many threads to use, as far as the input can be divided; 0 chooses by the input and the processor.
  int threads = 0;
  // Use only instructions that every processor of the target has, even where wider vectors exist.
  bool portable = false;
};

}  // namespace banrye
