package dev.plover.lc4.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;

/** What a program printed, and left in R0, when it halted. */
public record Finished(String output, int result) {
  public static Finished run(String keys, Program... programs) {
    StringBuilder output = new StringBuilder();
    Lc4Machine machine = Lc4.machine().bundledOs(false).console(output::append).build();
    for (Program program : programs) {
      machine.load(program);
    }
    machine.type(keys);
    Stop stop = machine.run(50_000_000);
    assertThat(stop.reason()).as("%s after %s", stop, output).isEqualTo(Stop.Reason.HALTED);
    return new Finished(output.toString(), (short) machine.register(0));
  }

  public static Finished run(Program... programs) {
    return run("", programs);
  }
}
