package dev.plover.lc4.check;

import static dev.plover.lc4.check.CheckState.NOWHERE;
import static dev.plover.lc4.isa.MemoryMap.BOOT;
import static dev.plover.lc4.isa.MemoryMap.OS_DATA;
import static dev.plover.lc4.isa.MemoryMap.USER_CODE;
import static dev.plover.lc4.isa.MemoryMap.VIDEO;

import dev.plover.api.lc4.Finding;
import dev.plover.api.support.SnapshotReader;
import dev.plover.api.support.SnapshotWriter;
import dev.plover.lc4.machine.LoadedPrograms;
import dev.plover.lc4.machine.Monitor;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.Segment;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs a checked machine, and keeps the checks' state true to what the host does to it. */
final class Checker implements Monitor {
  private final CheckState state;
  private ProgramFacts facts;

  /** That of the last run, which suits the next unless the host has changed something. */
  private @Nullable CheckedRunner runner;

  private Checker(CheckState state, ProgramFacts facts) {
    this.state = state;
    this.facts = facts;
  }

  static Checker of(Cpu cpu, LoadedPrograms programs) {
    Checker checker = new Checker(new CheckState(cpu), new ProgramFacts(programs));
    StaticObjects.mark(checker.facts, cpu.memory, checker.state.memory);
    for (int address = OS_DATA; address < VIDEO; address++) {
      checker.noteLoadedWord(address, cpu.memory.get(address));
    }
    return checker;
  }

  static Checker read(SnapshotReader in, Cpu cpu, LoadedPrograms programs) {
    CheckState state = new CheckState(cpu);
    ProgramFacts facts = new ProgramFacts(programs);
    state.read(in, facts);
    return new Checker(state, facts);
  }

  @Override
  public void run(Cpu cpu, Interpreter interpreter, Set<Finding.Kind> kinds) {
    runnerFor(cpu, interpreter, kinds).run();
  }

  @Override
  public void step(Cpu cpu, Interpreter interpreter, Set<Finding.Kind> kinds) {
    runnerFor(cpu, interpreter, kinds).step();
  }

  private CheckedRunner runnerFor(Cpu cpu, Interpreter interpreter, Set<Finding.Kind> kinds) {
    if (runner == null || !runner.isFor(cpu, interpreter, kinds)) {
      runner = new CheckedRunner(cpu, interpreter, kinds, state, facts);
    }
    return runner;
  }

  @Override
  public void onLoad(ObjectFile program, Cpu cpu, LoadedPrograms programs) {
    facts = new ProgramFacts(programs);
    runner = null;
    // The variables have new ids, and the data may end elsewhere.
    state.forgetObjects();
    for (Segment segment : program.segments()) {
      for (int i = 0; i < segment.length(); i++) {
        noteLoadedWord(segment.address() + i, segment.word(i));
      }
    }
    StaticObjects.mark(facts, cpu.memory, state.memory);
  }

  private void noteLoadedWord(int address, int word) {
    state.memory.set(address, address >= OS_DATA && word == VIDEO ? Shadow.VIDEO : Shadow.SET);
  }

  @Override
  public void onSetRegister(int number, int word) {
    state.registers[number].set(word, Shadow.SET, NOWHERE);
  }

  @Override
  public void onSetPc(int address) {
    if (address == BOOT || address == USER_CODE) {
      // The program starts again, so the calls in progress will never return.
      FrameLifetimes.unwindTo(state, null);
    }
  }

  @Override
  public void onSetPsr(Cpu cpu) {
    state.takeFlags(cpu);
  }

  @Override
  public void onSetMemory(int address) {
    state.memory.set(address, Shadow.SET);
  }

  @Override
  public void onHostCall(Cpu cpu, boolean isTrap, List<Integer> arraySizes) {
    HostCalls.enter(cpu, isTrap, arraySizes, state, facts);
  }

  @Override
  public Optional<Finding> unsetResult(Cpu cpu, int entry, boolean isTrap) {
    Findings findings = new Findings(cpu, Set.of(Finding.Kind.UNSET_VALUE), state, facts);
    return Optional.ofNullable(HostCalls.unsetResult(entry, isTrap, state, findings));
  }

  @Override
  public Optional<Finding> unsetRegister(Cpu cpu, int number) {
    return unset(cpu, state.shadow(number), "the final value of R" + number);
  }

  @Override
  public Optional<Finding> unsetWord(Cpu cpu, int address, String name) {
    return unset(cpu, state.memory.get(address), name);
  }

  private Optional<Finding> unset(Cpu cpu, int shadow, String use) {
    if (!Shadow.isUnset(shadow) || shadow == Shadow.NEVER_STORED) {
      return Optional.empty();
    }
    Findings findings = new Findings(cpu, Set.of(Finding.Kind.UNSET_VALUE), state, facts);
    return Optional.of(UnsetValues.draft(findings, shadow, use).findingAtOrigin(cpu.pc));
  }

  @Override
  public int unsetBits(int address) {
    int shadow = state.memory.get(address);
    // Such a word is unset only to a load through the stack pointer, and may be a label's data.
    return shadow == Shadow.NEVER_STORED ? 0 : Shadow.unsetBits(shadow);
  }

  @Override
  public Monitor copy() {
    return new Checker(new CheckState(state), facts);
  }

  @Override
  public int bytes() {
    return state.bytes();
  }

  @Override
  public void write(SnapshotWriter out) {
    state.write(out);
  }
}
