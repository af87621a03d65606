package dev.plover.samples.grading;

import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Caller;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.samples.wordle.WordleFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The two files that a student hands in. Each is built alone, so one cannot spoil the other. */
record Submission(Source os, Source game) {
  private static final long MAX_STEPS = 2_000_000;

  static Submission in(Path folder) throws IOException {
    return new Submission(
        Source.decode("os.asm", Files.readAllBytes(folder.resolve("os.asm"))),
        Source.decode("Wordle.c", Files.readAllBytes(folder.resolve("Wordle.c"))));
  }

  static Submission bundled() {
    Source os =
        Lc4.library().stream().filter(file -> file.name().equals("os.asm")).findAny().orElseThrow();
    return new Submission(os, WordleFiles.game());
  }

  Caller traps() {
    return callerOf(Lc4.assemble(os));
  }

  Caller functions() {
    CCompiler compiler = Lc4.compiler().lccCompatible(true).includes(WordleFiles.headers()).build();
    return callerOf(Lc4.linker().compiler(compiler).build().link(game));
  }

  private static Caller callerOf(Program program) {
    Lc4Machine machine = Lc4.machine().haltAtFfee(true).build();
    machine.load(program);
    return Lc4.caller(machine).maxSteps(MAX_STEPS).build();
  }
}
