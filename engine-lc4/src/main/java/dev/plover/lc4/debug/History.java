package dev.plover.lc4.debug;

import static com.google.common.base.Preconditions.checkState;
import static dev.plover.lc4.debug.Checkpoints.INTERVAL;
import static java.util.Objects.requireNonNull;

import dev.plover.api.lc4.Lc4Console;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.machine.Checkpoint;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.machine.state.Clock;
import dev.plover.lc4.machine.state.KeySupply;
import dev.plover.lc4.machine.state.Probe;
import dev.plover.lc4.program.DebugInfo;
import org.jspecify.annotations.Nullable;

/**
 * The record of one machine's run, for deterministic record and replay: periodic checkpoints, and a
 * log of the keys and clock readings that came between them. Any past state is rebuilt by restoring
 * the checkpoint before it and running forwards, in time proportional to the distance between them.
 *
 * <p>Time is the instruction count, and the state at a count includes the host's edits made at it.
 */
final class History {
  /** The most that a search replays between two looks for an interrupt. */
  static final long REPLAY_SLICE = 1 << 20;

  /** The clock readings and keys kept; a few megabytes. */
  private static final int MAX_INPUTS = 1 << 18;

  /** A long run spaces its checkpoints out this far, and a replay fills in those that it needs. */
  private static final long MAX_INTERVAL = 16 * INTERVAL;

  private final Machine machine;
  private final InjectedCalls injectedCalls = new InjectedCalls();
  private final Checkpoints checkpoints = new Checkpoints();
  private final @Nullable KeyLog keys;
  private final @Nullable ClockLog clock;

  /** The furthest that the machine has been. */
  private long present;

  /** The state before the first instruction, or the oldest that was seen of the present program. */
  private @Nullable Checkpoint start;

  private @Nullable DebugInfo programAtStart;
  private long knownCount = -1;
  private long knownEdits;
  private long revision;
  private long haltedAtCount = -1;
  private int haltedAtPc;

  History(Machine machine) {
    this.machine = machine;
    Clock hostClock = machine.clock();
    this.clock = hostClock == null ? null : new ClockLog(hostClock);
    KeySupply hostKeys = machine.keyboard();
    this.keys = hostKeys == null ? null : new KeyLog(hostKeys);
  }

  /**
   * Brings the record up to date with what the host has done to the machine. An edit discards the
   * recorded future, and a run outside the debugger discards the whole record.
   */
  void recordHostEdits() {
    record(/* settingUpCall= */ false);
  }

  /** Records that the machine has just been set up for a call. */
  void recordCall(InjectedCall call) {
    record(/* settingUpCall= */ true);
    injectedCalls.add(call, machine.instructions());
  }

  @SuppressWarnings("ReferenceEquality") // A machine keeps the object until it loads a program.
  private void record(boolean settingUpCall) {
    long now = machine.instructions();
    if (now == knownCount && machine.edits() == knownEdits) {
      return;
    }
    revision++;
    Checkpoint state = machine.checkpoint();
    boolean newProgram = now != knownCount && machine.debugInfo() != programAtStart;
    boolean inCall =
        settingUpCall || (now == knownCount && injectedCalls.inProgressAt(now) != null);
    if (newProgram || (now == 0 && !inCall)) {
      start = state;
      programAtStart = machine.debugInfo();
    }
    forgetAfter(now == knownCount ? now : -1);
    present = now;
    checkpoints.addEdit(state);
    if (checkpoints.oldestWithinEditLimit() > oldest()) {
      forgetBefore(checkpoints.oldestWithinEditLimit());
    }
    rememberMachineState();
  }

  /** Puts the machine back at its start, and begins a new record. */
  void restart() {
    recordHostEdits();
    machine.restore(requireNonNull(start));
    knownCount = -1;
    recordHostEdits();
  }

  /** Loads a program into the machine, and into the state that {@link #restart} goes back to. */
  void load(Program program) {
    recordHostEdits();
    Machine atStart = machine.fork();
    atStart.restore(requireNonNull(start));
    atStart.load(program);
    machine.load(program);
    start = atStart.checkpoint();
    programAtStart = machine.debugInfo();
  }

  InjectedCalls injectedCalls() {
    return injectedCalls;
  }

  /** Returns a number that changes whenever the host has changed the machine. */
  long revision() {
    return revision;
  }

  long oldest() {
    return checkpoints.oldest();
  }

  /** Returns whether the machine is where its latest halt left it. */
  boolean isAtHalt() {
    return machine.instructions() == haltedAtCount && machine.pc() == haltedAtPc;
  }

  boolean inThePast() {
    return machine.instructions() < present;
  }

  /**
   * Runs the machine for all or part of a positive budget. In the past it replays the record, and
   * at the present it extends it. Whatever the host throws, the record covers every instruction
   * that was completed.
   */
  Stop advance(long budget, @Nullable Probe probe) {
    Clock hostClock = machine.clock();
    Lc4Console console = machine.console();
    KeySupply hostKeys = machine.keyboard();
    machine.setClock(clock);
    machine.setKeyboard(keys);
    try {
      if (inThePast()) {
        machine.setConsole(alreadyPrinted -> {});
        return replay(machine, budget, probe);
      }
      return extend(budget, probe);
    } finally {
      machine.setClock(hostClock);
      machine.setKeyboard(hostKeys);
      machine.setConsole(console);
      rememberMachineState();
    }
  }

  private Stop extend(long budget, @Nullable Probe probe) {
    long interval = Math.min(Math.max((present - oldest()) / 8, INTERVAL), MAX_INTERVAL);
    try {
      Stop stop = runToNextCheckpoint(machine, budget, interval, probe);
      if (stop.reason() == Stop.Reason.HALTED) {
        haltedAtCount = machine.instructions();
        haltedAtPc = stop.pc();
      }
      return stop;
    } finally {
      present = machine.instructions();
      checkpointIfDue(machine, interval);
      limitInputs();
    }
  }

  /** Returns a fork to replay on, which has no breakpoints and which the host never sees. */
  Machine replica() {
    Machine replica = machine.fork();
    replica.setClock(clock);
    replica.setKeyboard(keys);
    replica.breakpoints().forEach(replica::removeBreakpoint);
    return replica;
  }

  Checkpoint checkpointAtOrBefore(long count) {
    return checkpoints.atOrBefore(count);
  }

  /** Runs a machine that is in the past for part of a positive budget, as the record says. */
  Stop replay(Machine runner, long budget) {
    return replay(runner, budget, null);
  }

  /** Replays, and stops before whatever a probe refuses. */
  Stop replay(Machine runner, long budget, @Nullable Probe probe) {
    long from = runner.instructions();
    long until = Math.min(checkpoints.nextEditAfter(from), present);
    try {
      Stop stop = runToNextCheckpoint(runner, Math.min(budget, until - from), INTERVAL, probe);
      checkState(
          stop.instructions() > 0 || stop.reason() == Stop.Reason.BREAKPOINT,
          "replay diverged from the record at instruction %s",
          from);
      return stop;
    } finally {
      Checkpoint edited = checkpoints.editAt(runner.instructions());
      if (edited != null) {
        runner.restore(edited);
      }
      checkpointIfDue(runner, INTERVAL);
    }
  }

  /** Puts the machine in a state from its past. */
  void moveTo(Checkpoint state) {
    machine.restore(state);
    rememberMachineState();
  }

  private Stop runToNextCheckpoint(
      Machine runner, long budget, long interval, @Nullable Probe probe) {
    long limit = Math.min(budget, Math.max(1, interval - sinceCheckpoint(runner)));
    return probe == null ? runner.run(limit) : runner.run(limit, probe);
  }

  private void checkpointIfDue(Machine runner, long interval) {
    if (sinceCheckpoint(runner) >= interval) {
      checkpoints.add(runner.checkpoint());
    }
  }

  private long sinceCheckpoint(Machine runner) {
    return runner.instructions() - checkpoints.atOrBefore(runner.instructions()).instructions();
  }

  /** Gives up the older half of the record for as long as it holds too much input. */
  private void limitInputs() {
    while ((keys == null ? 0 : keys.weight()) + (clock == null ? 0 : clock.size()) > MAX_INPUTS) {
      checkpoints.add(machine.checkpoint());
      Checkpoint middle = checkpoints.atOrAfter(present - (present - oldest()) / 2);
      forgetBefore(middle == null ? present : middle.instructions());
    }
  }

  private void forgetBefore(long count) {
    checkpoints.forgetBefore(count);
    injectedCalls.forgetBefore(count);
    if (keys != null) {
      keys.forgetBefore(count);
    }
    if (clock != null) {
      clock.forgetBefore(count);
    }
  }

  private void forgetAfter(long count) {
    haltedAtCount = haltedAtCount > count ? -1 : haltedAtCount;
    checkpoints.forgetAfter(count);
    injectedCalls.forgetAfter(count);
    if (keys != null) {
      keys.forgetAfter(count);
    }
    if (clock != null) {
      clock.forgetAfter(count);
    }
  }

  private void rememberMachineState() {
    knownCount = machine.instructions();
    knownEdits = machine.edits();
  }
}
