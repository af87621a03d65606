package dev.plover.lc4.fuzz;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.sim.MemoryFiles;

/** Any bytes, as a script, give replies and never an exception. */
public final class SimulatorFuzzer {
  private static final String PROGRAM =
      """
      .FILE "p.c"
      .LOC 1
      START LEA R6, CELL
      LOOP  JSR WORK
      .LOC 2
            TRAP x00
            BRnzp LOOP
      .FALIGN
      .LOC 3
      WORK  LDR R1, R6, #0
            ADD R1, R1, #1
            STR R1, R6, #0
            RET
      .DATA
      .ADDR x4000
      CELL  .FILL #0
      .OS
      .CODE
            LEA R2, KEYS
            LDR R0, R2, #2
            LDR R3, R2, #8
            STR R0, R2, #6
            RTI
      .ADDR x8200
            RTI
      .DATA
      .ADDR xFE00
      KEYS
      """;

  private static final byte[] OBJECT = Lc4.assemble(Source.of("p.asm", PROGRAM)).toBytes();

  private SimulatorFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    MemoryFiles files =
        new MemoryFiles()
            .with("p.asm", PROGRAM)
            .with("p.obj", OBJECT)
            .with("p.c", "one\ntwo\n")
            .with("h", "9205\n0FFE\n")
            .with("self", data);
    try (Lc4Simulator simulator = Lc4.simulator(files).maxSteps(2_000).build()) {
      Source script = Source.decode("script", data);
      simulator.submit("ld p");
      simulator.submit(script);
      simulator.run(400_000);
      simulator.interrupt();
      simulator.completions(script.text());
    }
  }
}
