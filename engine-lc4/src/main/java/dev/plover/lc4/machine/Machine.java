package dev.plover.lc4.machine;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static dev.plover.lc4.machine.Ranges.checkAddress;
import static dev.plover.lc4.machine.Ranges.checkNotNegative;
import static dev.plover.lc4.machine.Ranges.checkWord;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.plover.api.Diagnostic;
import dev.plover.api.Snapshot;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.Lc4Console;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.lc4.StepObserver;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.ExecutableCache.Executable;
import dev.plover.lc4.machine.interpreter.Interpreter;
import dev.plover.lc4.machine.state.Clock;
import dev.plover.lc4.machine.state.Code;
import dev.plover.lc4.machine.state.Cpu;
import dev.plover.lc4.machine.state.HardwareOptions;
import dev.plover.lc4.machine.state.KeySupply;
import dev.plover.lc4.machine.state.Probe;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.ObjectFile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The machine: validates the host's requests, and hands each run to an execution engine. */
public final class Machine implements Lc4Machine {
  private final HardwareOptions hardware;
  private final ExecutableCache executables;
  private final @Nullable Supplier<ObjectFile> bundledOs;
  private final EndLabel endLabel;
  private final Monitor.Factory monitors;
  private final BitSet breakpoints = new BitSet();
  private final List<StepObserver> observers = new ArrayList<>();
  private Cpu cpu;
  private Set<Finding.Kind> checks;

  /** Null exactly when there are no {@link #checks}. */
  private @Nullable Monitor monitor;

  private LoadedPrograms loaded = LoadedPrograms.NOTHING;
  private boolean running;
  private long edits;

  /** Where the program ends without a halt of its own. Found along with {@link #executable}. */
  private int endAddress = EndLabel.NONE;

  /** Null whenever the code or the breakpoints may have changed. */
  private @Nullable Executable executable;

  Machine(
      HardwareOptions hardware,
      ExecutableCache executables,
      @Nullable Supplier<ObjectFile> bundledOs,
      EndLabel endLabel,
      Monitor.Factory monitors,
      Set<Finding.Kind> checks) {
    this.hardware = hardware;
    this.executables = executables;
    this.bundledOs = bundledOs;
    this.endLabel = endLabel;
    this.monitors = monitors;
    this.checks = checks;
    cpu = new Cpu(hardware);
    monitor = monitorFrom(null);
  }

  private Machine(Machine original) {
    hardware = original.hardware;
    executables = original.executables;
    bundledOs = original.bundledOs;
    endLabel = original.endLabel;
    endAddress = original.endAddress;
    breakpoints.or(original.breakpoints);
    cpu = new Cpu(original.cpu, hardware);
    cpu.devices.timer.setClock(original.clock());
    monitors = original.monitors;
    checks = original.checks;
    monitor = original.copyOfMonitor();
    loaded = original.loaded;
    executable = original.executable;
  }

  /** Returns a machine as the engine's tools need it, or refuses one that a host implemented. */
  public static Machine from(Lc4Machine machine) {
    checkArgument(
        machine instanceof Machine,
        "only a machine from Lc4.machine() will do, not a %s",
        machine.getClass().getName());
    return (Machine) machine;
  }

  @Override
  public Stop run(long budget) {
    checkNotNegative("the budget", budget);
    checkNotRunning();
    long start = cpu.instructions();
    cpu.runEndsAt = start + Math.min(budget, SnapshotFormat.MAX_INSTRUCTIONS);
    cpu.stop = null;
    cpu.fault = null;
    cpu.finding = null;
    running = true;
    try {
      if (budget > 0) {
        execute(executable());
      }
    } finally {
      running = false;
    }
    Stop.Reason reason = cpu.stop == null ? Stop.Reason.BUDGET_SPENT : cpu.stop;
    return new RunResult(
        reason,
        cpu.pc,
        cpu.instructions() - start,
        Optional.ofNullable(cpu.fault),
        Optional.ofNullable(cpu.finding));
  }

  private void execute(Executable code) {
    cpu.devices.setRunBit();
    Interpreter interpreter = code.interpreter();
    if (cpu.probe != null) {
      code.engine().run(cpu);
    } else if (!observers.isEmpty()) {
      new ObservedRun(cpu).run(interpreter, () -> step(interpreter), observers);
    } else {
      // Stepping the first instruction passes over any breakpoint on it.
      step(interpreter);
      if (monitor == null) {
        code.engine().run(cpu);
      } else {
        monitor.run(cpu, interpreter, checks);
      }
    }
    // A breakpoint outranks a wait: the next run would skip the one, but detect the other again.
    boolean mayBreak =
        cpu.stop == null
            || cpu.stop == Stop.Reason.WAITING_FOR_KEY
            || cpu.stop == Stop.Reason.WAITING_FOR_TIMER;
    if (mayBreak && interpreter.hasBreakpoint(cpu.pc)) {
      cpu.stop = Stop.Reason.BREAKPOINT;
    }
    if (cpu.pc == endAddress
        && cpu.fault == null
        && cpu.finding == null
        && !breakpoints.get(endAddress)) {
      cpu.stop = Stop.Reason.HALTED;
    }
  }

  private void step(Interpreter interpreter) {
    if (monitor == null) {
      interpreter.step(cpu);
    } else {
      monitor.step(cpu, interpreter, checks);
    }
  }

  /** Changes what is checked. What a machine did while it was unchecked is taken to be right. */
  public void setChecks(Set<Finding.Kind> kinds) {
    edit();
    checks = Sets.immutableEnumSet(kinds);
    monitor = monitorFrom(monitor);
  }

  /** Returns whether runs stop at a kind of mistake. */
  public boolean checks(Finding.Kind kind) {
    return checks.contains(kind);
  }

  /** Returns the bits of a word of memory that the checks, if there are any, know to be unset. */
  public int unsetBits(int address) {
    return monitorOfUnsetValues().map(found -> found.unsetBits(address)).orElse(0);
  }

  /** Tells the checks, if there are any, that the host has set the machine up for a call. */
  void onHostCall(boolean isTrap, List<Integer> arraySizes) {
    if (monitor != null) {
      monitor.onHostCall(cpu, isTrap, arraySizes);
    }
  }

  /** Returns a finding if the checks know that a call, which has just returned, gave no result. */
  Optional<Finding> unsetResult(int entry, boolean isTrap) {
    return monitorOfUnsetValues().flatMap(found -> found.unsetResult(cpu, entry, isTrap));
  }

  /** Returns a finding if the checks know that a register was never set. */
  public Optional<Finding> unsetRegister(int number) {
    return monitorOfUnsetValues().flatMap(found -> found.unsetRegister(cpu, number));
  }

  /**
   * Returns a finding if the checks know that a word, called {@code name}, holds an unset value.
   */
  public Optional<Finding> unsetWord(int address, String name) {
    return monitorOfUnsetValues().flatMap(found -> found.unsetWord(cpu, address, name));
  }

  private Optional<Monitor> monitorOfUnsetValues() {
    return Optional.ofNullable(checks(Finding.Kind.UNSET_VALUE) ? monitor : null);
  }

  private @Nullable Monitor copyOfMonitor() {
    return monitor == null ? null : monitor.copy();
  }

  /** Returns a monitor that suits the options and the state, and goes on from an earlier one. */
  private @Nullable Monitor monitorFrom(@Nullable Monitor earlier) {
    if (checks.isEmpty()) {
      return null;
    }
    return earlier == null ? monitors.create(cpu, loaded) : earlier.copy();
  }

  Executable executable() {
    if (executable == null) {
      BitSet stops = (BitSet) breakpoints.clone();
      endAddress = endLabel.address(this);
      if (endAddress != EndLabel.NONE) {
        stops.set(endAddress);
      }
      executable = executables.get(cpu.memory.code(), stops, /* probedKinds= */ 0);
    }
    return executable;
  }

  /** Returns whether nothing has to see every instruction, so that a probe can be used. */
  public boolean canProbe() {
    return observers.isEmpty() && monitor == null;
  }

  /**
   * Runs as {@link #run(long)} does, but also stops before what a probe refuses. It passes over no
   * breakpoint, and so may run nothing.
   */
  public Stop run(long budget, Probe probe) {
    checkNotRunning();
    checkState(canProbe(), "an observed or checked machine cannot be probed");
    Executable plain = executable();
    BitSet stops = plain.interpreter().breakpoints();
    stops.or(probe.stops());
    executable = executables.get(cpu.memory.code(), stops, probe.kinds());
    cpu.probe = probe;
    try {
      return run(budget);
    } finally {
      cpu.probe = null;
      executable = plain;
    }
  }

  @Override
  public void load(Program program) {
    edit().negativeDivisions.clear();
    ObjectFile file = ObjectFile.from(program);
    loaded = loaded.load(file, edit().memory, bundledOs);
    if (monitor != null) {
      monitor.onLoad(file, cpu, loaded);
    }
    executable = null;
  }

  @Override
  public void reset() {
    replaceState(new Cpu(hardware), LoadedPrograms.NOTHING);
    monitor = monitorFrom(null);
    breakpoints.clear();
  }

  @Override
  public long instructions() {
    return cpu.instructions();
  }

  @Override
  public int register(int number) {
    return cpu.register(number);
  }

  @Override
  public void setRegister(int number, int word) {
    edit().setRegister(number, checkWord(word));
    if (monitor != null) {
      monitor.onSetRegister(number, word);
    }
  }

  @Override
  public int pc() {
    return cpu.pc;
  }

  @Override
  public void setPc(int address) {
    edit().pc = checkAddress(address);
    if (monitor != null) {
      monitor.onSetPc(address);
    }
  }

  @Override
  public int psr() {
    return cpu.psr();
  }

  @Override
  public void setPsr(int word) {
    edit().setPsr(checkWord(word));
    if (monitor != null) {
      monitor.onSetPsr(cpu);
    }
  }

  @Override
  public int memory(int address) {
    return cpu.devices.peek(checkAddress(address), cpu.instructions());
  }

  @Override
  public void setMemory(int address, int word) {
    edit().devices.store(checkAddress(address), checkWord(word), cpu.instructions());
    if (MemoryMap.isCode(address)) {
      executable = null;
    } else if (monitor != null) {
      monitor.onSetMemory(address);
    }
  }

  /** Returns both code regions. It is the same object until one of them changes. */
  public Code code() {
    return cpu.memory.code();
  }

  /** Returns the symbols and line records of everything loaded. */
  public DebugInfo debugInfo() {
    return loaded.all();
  }

  @Override
  public Map<String, Integer> symbols() {
    return debugInfo().symbols();
  }

  @Override
  public OptionalInt addressOf(String label) {
    return debugInfo().addressOf(label);
  }

  @Override
  public Optional<SourceLine> sourceLine(int address) {
    return debugInfo().sourceLine(checkAddress(address));
  }

  @Override
  public List<Diagnostic> notes() {
    return remainderNotes().diagnostics();
  }

  public RemainderNotes remainderNotes() {
    return new RemainderNotes(cpu.negativeDivisions, debugInfo());
  }

  @Override
  public Frame frame() {
    return cpu.devices.screen();
  }

  @Override
  public void type(CharSequence keys) {
    edit().devices.keyboard.type(requireNonNull(keys, "keys"));
  }

  @Override
  public int pendingKeys() {
    return cpu.devices.keyboard.pendingCount();
  }

  @Override
  public void clearKeys() {
    edit().devices.keyboard.clear();
  }

  public Lc4Console console() {
    return cpu.devices.console;
  }

  @Override
  public void setConsole(Lc4Console console) {
    cpu.devices.console = requireNonNull(console, "console");
  }

  public @Nullable KeySupply keyboard() {
    return cpu.devices.keyboard.host;
  }

  public void setKeyboard(@Nullable KeySupply keyboard) {
    cpu.devices.keyboard.host = keyboard;
  }

  /** Returns a number that grows whenever the host changes the state, and never when it runs. */
  public long edits() {
    return edits;
  }

  /** Returns the host's clock, or null if time is derived from the instruction count. */
  public @Nullable Clock clock() {
    return cpu.devices.timer.clock();
  }

  public void setClock(@Nullable Clock clock) {
    cpu.devices.timer.setClock(clock);
  }

  @Override
  public void addBreakpoint(int address) {
    setBreakpoint(address, true);
  }

  @Override
  public void removeBreakpoint(int address) {
    setBreakpoint(address, false);
  }

  private void setBreakpoint(int address, boolean set) {
    checkNotRunning();
    breakpoints.set(checkAddress(address), set);
    executable = null;
  }

  @Override
  public Set<Integer> breakpoints() {
    // Every run of the command asks, and a stream would add to its start-up time.
    Set<Integer> addresses = new LinkedHashSet<>();
    for (int at = breakpoints.nextSetBit(0); at >= 0; at = breakpoints.nextSetBit(at + 1)) {
      addresses.add(at);
    }
    return Collections.unmodifiableSet(addresses);
  }

  @Override
  public void addObserver(StepObserver observer) {
    checkNotRunning();
    observers.add(requireNonNull(observer, "observer"));
  }

  @Override
  public void removeObserver(StepObserver observer) {
    checkNotRunning();
    observers.remove(observer);
  }

  @Override
  public Machine fork() {
    return new Machine(this);
  }

  @Override
  public Snapshot snapshot() {
    return SnapshotFormat.write(cpu, monitor, loaded);
  }

  @Override
  public void restore(Snapshot snapshot) {
    restore(SnapshotFormat.read(snapshot, hardware, monitors));
  }

  public void restore(Checkpoint checkpoint) {
    replaceState(new Cpu(checkpoint.cpu, hardware), checkpoint.loaded);
    monitor = monitorFrom(checkpoint.monitor);
  }

  public Checkpoint checkpoint() {
    return new Checkpoint(new Cpu(cpu, hardware), copyOfMonitor(), loaded);
  }

  @Override
  public String toString() {
    return "LC4 machine at " + MemoryMap.hex(pc()) + " after " + instructions() + " instructions";
  }

  private void replaceState(Cpu state, LoadedPrograms programs) {
    checkNotRunning();
    edits++;
    state.devices.console = console();
    state.devices.keyboard.host = keyboard();
    state.devices.timer.setClock(clock());
    cpu = state;
    loaded = programs;
    executable = null;
  }

  /** Returns the state for the host to change, after which the program may no longer be waiting. */
  private Cpu edit() {
    checkNotRunning();
    edits++;
    cpu.devices.idle.reset();
    return cpu;
  }

  private void checkNotRunning() {
    checkState(
        !running,
        "the machine is running; its console, clock and observers may not change or run it");
  }
}
