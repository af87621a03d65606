package dev.plover.samples.embedding;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Pause;
import dev.plover.lc4.Lc4;

/** Runs a program into a fault, and then backwards to the store that caused it. */
public final class Lc4DebuggerExample {
  private static final String PROGRAM =
      """
      MAIN    LEA R6, POINTER
              CONST R1, #5
      SPOIL   STR R1, R6, #0
              LDR R2, R6, #0
              LDR R3, R2, #0
              TRAP x25
              .DATA
              .ADDR x4000
      POINTER .FILL x4001
      """;

  private Lc4DebuggerExample() {}

  public static void main(String[] args) {
    Lc4Machine machine = Lc4.machine().build();
    machine.load(Lc4.assemble(Source.of("bug.asm", PROGRAM)));
    Lc4Debugger debugger = Lc4.debugger(machine);

    Pause pause = debugger.resume().run(1_000_000);
    System.out.println(debugger.explain(pause.fault().orElseThrow()));

    debugger.reverseToWrite(debugger.evaluate("POINTER")).run(1_000_000);
    System.out.println("Spoilt by " + debugger.backtrace().get(0));
  }
}
