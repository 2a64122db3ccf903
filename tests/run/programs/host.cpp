// Stands in for banrye in tests that signal it: `host FOLDER COMMAND...` runs the command while it holds a
// scratch folder in FOLDER, prints the output, and exits with 0 if the command succeeded.
#include "core/error.hpp"
#include "run/files.hpp"
#include "run/process.hpp"
#include "run/system.hpp"
#include "run/terminal.hpp"

int main(int count, char** words) {
  namespace run = banrye::run;
  run::catch_interrupts();
  try {
    const run::ScratchDir scratch(words[1]);
    const run::Result result =
        run::execute({.arguments = {words + 2, words + count}, .limits = {.wall_seconds = 1}});
    run::write(run::Stream::output, result.output);
    return result.succeeded() ? 0 : 1;
  } catch (const run::Interrupted&) {
    run::exit_as_interrupted();
  } catch (const run::OutputClosed&) {
    run::exit_as_output_closed();
  } catch (const banrye::Failure&) {
    return 3;
  }
}
