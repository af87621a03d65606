package dev.plover.benchmarks.lc4;

import dev.plover.api.Source;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Assembling a program that fills user code, reading its object file, and disassembling it. An
 * operation is one line of the source, so the scores are lines a second.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@OperationsPerInvocation(AssemblerBenchmark.LINES)
@Fork(1)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 1)
public class AssemblerBenchmark {
  private static final int FUNCTIONS = 512;
  static final int LINES = 24 * FUNCTIONS;

  /** Sixteen words of code, in a compiler's style. Its number goes in place of each @. */
  private static final String FUNCTION =
      """
      ;;; Adds the characters of a string, calling itself for each.
              .DATA
      TEXT_@  .STRINGZ "string number @"
      START_@ .CONST #-@
              .CODE
              .FALIGN
      SUM_@
              STR R7, R6, #-2         ; save the return address
              ADD R6, R6, #-3
              LEA R1, TEXT_@
              LC R0, START_@
      NEXT_@
              LDR R2, R1, #0
              BRz DONE_@
              ADD R0, R0, R2
              JSR SUM_@
              ADD R1, R1, #1
              CMPI R0, x20
              JMP NEXT_@
      DONE_@
              ADD R6, R6, #3
              LDR R7, R6, #-2
              RET

      """;

  private Source source;
  private Program program;
  private byte[] objectFile;

  @Setup
  public void writeProgram() {
    StringBuilder text = new StringBuilder(".DATA\n.ADDR x2000\n");
    for (int i = 0; i < FUNCTIONS; i++) {
      text.append(FUNCTION.replace("@", Integer.toString(i)));
    }
    source = Source.of("full.asm", text.toString());
    program = Lc4.assemble(source);
    objectFile = program.toBytes();
    if (FUNCTION.lines().count() * FUNCTIONS != LINES || !program.warnings().isEmpty()) {
      throw new IllegalStateException("the program is not the one that the scores are for");
    }
  }

  @Benchmark
  public Program assemble() {
    return Lc4.assemble(source);
  }

  @Benchmark
  public Program read() {
    return Lc4.read("full.obj", objectFile);
  }

  @Benchmark
  public String disassemble() {
    return Lc4.disassemble(program);
  }
}
