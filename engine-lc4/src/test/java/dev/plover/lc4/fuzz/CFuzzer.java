package dev.plover.lc4.fuzz;

import dev.plover.api.Diagnostic.Severity;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.CompiledC;
import dev.plover.lc4.Lc4;
import java.util.Optional;

/**
 * Any text is refused or compiled, and the assembler finds no fault in what is compiled. The length
 * of the input chooses the options, and a file that includes "self.h" includes itself.
 */
public final class CFuzzer {
  private static final Source START =
      Source.of("start.asm", ".DATA\n.ADDR x2000\n.CODE\n.ADDR x0000\n");

  private CFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    Source source = Source.decode("fuzz.c", data);
    CCompiler compiler =
        Lc4.compiler()
            .optimize(data.length % 4 != 0)
            .lccCompatible(data.length % 3 == 0)
            .debug(data.length % 5 == 0)
            .checked(data.length % 7 == 0)
            .includes(
                (name, angled, includer) ->
                    name.equals("self.h") ? Optional.of(source) : Optional.empty())
            .build();
    CompiledC compiled;
    try {
      compiled = compiler.compile(source);
    } catch (InvalidInputException refused) {
      return;
    }
    try {
      Lc4.assemble(START, compiled.assembly());
    } catch (InvalidInputException e) {
      // A name that another file was to define is the only excuse.
      if (!e.diagnostics().stream()
          .allMatch(
              each ->
                  each.severity() != Severity.ERROR || each.message().contains("not defined"))) {
        throw new AssertionError("the output does not assemble", e);
      }
    }
  }
}
