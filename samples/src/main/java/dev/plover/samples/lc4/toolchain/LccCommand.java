package dev.plover.samples.lc4.toolchain;

import dev.plover.samples.cli.ExitStatus;
import dev.plover.samples.cli.Host;
import picocli.CommandLine.Command;

/** {@code plover lcc}, which takes the place of the course's compiler. */
@Command(
    name = "lcc",
    description = "Compile IN.c to IN.asm as the course's lcc does: 'lc4 cc --lcc'.",
    footer = {"%nExample:", "  plover lcc Wordle.c"})
public final class LccCommand extends CompileCommand {
  @Override
  protected ExitStatus run(Host host) {
    options.lcc = true;
    return super.run(host);
  }
}
