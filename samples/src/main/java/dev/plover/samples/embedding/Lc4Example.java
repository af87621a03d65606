package dev.plover.samples.embedding;

import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;

/** Assembles a program that counts down from a typed digit, and runs it until it halts. */
public final class Lc4Example {
  private static final String COUNTDOWN =
      """
            TRAP x00          ; wait for a key, which comes in R1
            ADD R0, R1, #0
      NEXT  TRAP x01          ; print R0
            ADD R0, R0, #-1
            CMPI R0, #48      ; the digit 0
            BRzp NEXT
            TRAP x25          ; halt
      """;

  private Lc4Example() {}

  public static void main(String[] args) {
    StringBuilder console = new StringBuilder();
    Lc4Machine machine = Lc4.machine().console(console::append).build();
    machine.load(Lc4.assemble(Source.of("countdown.asm", COUNTDOWN)));

    Stop stop = machine.run(1_000_000);
    System.out.println("Stopped: " + stop.reason());

    machine.type("5");
    stop = machine.run(1_000_000);
    System.out.println("Stopped: " + stop.reason() + ", having printed " + console);
  }
}
