package dev.plover.lc4.machine;

import dev.plover.api.lc4.Finding;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.program.ObjectFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Runs a checked machine's instructions in place of its execution engine, and keeps the state that
 * the checks need. That state is copied and stored along with the CPU's.
 */
public interface Monitor {
  /** Makes monitors. The machine knows them only through this, so that imports flow one way. */
  interface Factory {
    /** Returns a monitor for a machine. Whatever that has already run is taken to be right. */
    Monitor create(Cpu cpu, LoadedPrograms programs);

    /** Reads what {@link Monitor#write} wrote. */
    Monitor read(SnapshotReader in, Cpu cpu, LoadedPrograms programs);
  }

  /** Runs until the budget is spent, one of the kinds is found, or something else stops the CPU. */
  void run(Cpu cpu, Interpreter interpreter, Set<Finding.Kind> kinds);

  /** Checks and executes the instruction at the PC, whether or not it has a breakpoint. */
  void step(Cpu cpu, Interpreter interpreter, Set<Finding.Kind> kinds);

  /** Notes that a program has been loaded, and is now the last of {@code programs}. */
  void onLoad(ObjectFile program, Cpu cpu, LoadedPrograms programs);

  void onSetRegister(int number, int word);

  void onSetPc(int address);

  void onSetPsr(Cpu cpu);

  void onSetMemory(int address);

  /**
   * Notes that the host has set up a call of the code at the PC.
   *
   * @param arraySizes for each argument, the size of the host's array that it points to, or 0
   */
  void onHostCall(Cpu cpu, boolean isTrap, List<Integer> arraySizes);

  /** Returns a finding if the host's call of {@code entry} has just returned with no result. */
  Optional<Finding> unsetResult(Cpu cpu, int entry, boolean isTrap);

  /** Returns a finding if a register, whose value a host wants, was never set. */
  Optional<Finding> unsetRegister(Cpu cpu, int number);

  /** Returns a finding if an unset value was stored in a word that a host knows as {@code name}. */
  Optional<Finding> unsetWord(Cpu cpu, int address, String name);

  /** Returns the bits of a word of memory that were never set. */
  int unsetBits(int address);

  Monitor copy();

  /** Returns roughly how much memory a copy takes. */
  int bytes();

  void write(SnapshotWriter out);
}
