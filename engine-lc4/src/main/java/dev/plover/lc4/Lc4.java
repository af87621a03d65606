package dev.plover.lc4;

import static java.util.Objects.requireNonNull;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Caller;
import dev.plover.api.lc4.ExitMonitor;
import dev.plover.api.lc4.Lc4Debugger;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Linker;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.SimulatorFiles;
import dev.plover.api.lc4.StepObserver;
import dev.plover.api.lc4.grading.Assignment;
import dev.plover.lc4.asm.Assembler;
import dev.plover.lc4.asm.Disassembler;
import dev.plover.lc4.c.FileCompiler;
import dev.plover.lc4.call.ForkingCaller;
import dev.plover.lc4.check.Checkers;
import dev.plover.lc4.debug.Debugger;
import dev.plover.lc4.exit.BreakpointExitMonitor;
import dev.plover.lc4.grade.AssignmentDraft;
import dev.plover.lc4.link.SourceLinker;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.machine.MachineBuilder;
import dev.plover.lc4.machine.Tracer;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.runtime.BundledLibrary;
import dev.plover.lc4.runtime.BundledOs;
import dev.plover.lc4.sim.SimulatorBuilder;
import java.io.OutputStream;
import java.util.List;

/**
 * The way into the LC4 engine.
 *
 * <pre>{@code
 * Lc4Machine machine = Lc4.machine().console(text::append).build();
 * machine.load(Lc4.assemble(Source.of("count.asm", source)));
 * Stop stop = machine.run(1_000_000);
 * }</pre>
 */
public final class Lc4 {
  private Lc4() {}

  /** Returns a builder of machines, set for the JIT and the bundled operating system. */
  public static Lc4Machine.Builder machine() {
    return new MachineBuilder(BundledOs::program, Checkers.INSTANCE);
  }

  /**
   * Returns a new debugger of a machine. Its record begins when it is first used.
   *
   * @throws IllegalArgumentException if the machine is not from {@link #machine()}
   */
  public static Lc4Debugger debugger(Lc4Machine machine) {
    return new Debugger(Machine.from(machine));
  }

  /**
   * Returns a monitor of how the program in a debugger's machine ends. Ask for it after loading the
   * program and setting any breakpoints, and before running.
   *
   * @since 0.2.0
   */
  public static ExitMonitor exitMonitor(Lc4Debugger debugger) {
    return new BreakpointExitMonitor(requireNonNull(debugger, "debugger"));
  }

  /** Returns a builder of interpreters of PennSim's commands, which use the given files. */
  public static Lc4Simulator.Builder simulator(SimulatorFiles files) {
    return new SimulatorBuilder(files);
  }

  /**
   * Returns an observer that writes PennSim's trace, one line of ten fields for each instruction.
   * Give it a buffered stream, which it neither flushes nor closes. A failed write ends the run
   * with an {@link java.io.UncheckedIOException}.
   */
  public static StepObserver tracer(OutputStream out) {
    return new Tracer(requireNonNull(out, "out"));
  }

  /**
   * Assembles sources as PennSim's {@code as} does, to the same bytes. They act as one file, in the
   * order given.
   *
   * @throws InvalidInputException with every error found, or if a source is over 16 MiB
   */
  public static Program assemble(Source... sources) {
    return assemble(List.of(sources));
  }

  /**
   * Assembles a list of sources; see {@link #assemble(Source...)}.
   *
   * @throws InvalidInputException with every error found, or if a source is over 16 MiB
   */
  public static Program assemble(List<Source> sources) {
    return Assembler.assemble(sources);
  }

  /** Returns a builder of C compilers, set to optimise and to follow the C standard. */
  public static CCompiler.Builder compiler() {
    return FileCompiler.builder(BundledLibrary.headers());
  }

  /** Returns a builder of linkers, which make a program that can run of C and assembly. */
  public static Linker.Builder linker() {
    return SourceLinker.builder();
  }

  /**
   * Reads an object file in PennSim's format. The name appears in diagnostics.
   *
   * @throws InvalidInputException if the file is damaged, or over 64 MiB or 2<sup>20</sup> records
   */
  public static Program read(String name, byte[] objectFile) {
    return ObjectFile.read(name, objectFile);
  }

  /**
   * Returns source that assembles to the same words at the same addresses, with the program's
   * labels and line records. A word of code that no instruction assembles to is written as {@code
   * .INSN}, which PennSim does not have. The layout may change.
   */
  public static String disassemble(Program program) {
    return Disassembler.disassemble(ObjectFile.from(program));
  }

  /**
   * Returns the source of the bundled operating system, start-up code, headers and C library, each
   * named as its file would be. A changed copy, given to a linker, takes the original's place.
   */
  public static List<Source> library() {
    return BundledLibrary.files();
  }

  /** Returns a builder of callers of a machine's functions and traps. They leave it unchanged. */
  public static Caller.Builder caller(Lc4Machine machine) {
    return ForkingCaller.builder(requireNonNull(machine, "machine"));
  }

  /**
   * Returns a builder of assignments, which grade homework.
   *
   * @since 0.2.0
   */
  public static Assignment.Builder assignment() {
    return new AssignmentDraft(Lc4::machine);
  }
}
