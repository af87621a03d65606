package dev.plover.lc4.machine.jit;

import dev.plover.lc4.machine.interpreter.Interpreter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.slf4j.LoggerFactory;

/**
 * The units of one version of the code: it chooses their entries, has them translated, installs
 * them and retires them. Thread-safe.
 */
final class UnitCache {
  /** The most classes that one version of the code ever defines. */
  static final int MAX_UNITS = 512;

  /** The code around a hot loop is translated with it, unless it is this many times cooler. */
  private static final int OUTER_BIAS = 32;

  /** Code stays interpreted while it has taken less than one part in so many of the time. */
  private static final int NEGLIGIBLE_SHARE = 400;

  /** So that a machine which has run for hours is still quick to translate what is new. */
  private static final int MAX_THRESHOLD_RISE = 50;

  /** A unit that runs straight through fewer instructions is not worth leaving the interpreter. */
  private static final int MIN_STRAIGHT_SIZE = 32;

  /** By slot. Read without a lock, by translated code too: a unit is immutable. */
  final Unit[] units = new Unit[ProgramPoint.SLOTS];

  final Interpreter interpreter;
  final JitPolicy policy;
  final Profile profile;
  private final LoopNest loops;
  final StopTable stops;
  final Throttle throttle;

  /** The functions with a unit on its way, whose other loops will probably be in that unit. */
  private final Set<Integer> busyFunctions = new HashSet<>();

  private final List<Translation> waiting = new ArrayList<>();
  private final List<Translation> installed = new ArrayList<>();
  private int unitCount;
  private volatile long nextInstallAt = Long.MAX_VALUE;
  private volatile boolean canDefineClasses = true;

  /** A unit, and the time from which it is likely to be quicker than the interpreter. */
  private record Translation(Unit unit, UnitGraph graph, int function, long readyAt) {}

  UnitCache(Interpreter interpreter, JitPolicy policy) {
    this.interpreter = interpreter;
    this.policy = policy;
    profile = new Profile(interpreter);
    stops = new StopTable(interpreter);
    loops = new LoopNest(interpreter);
    throttle = new Throttle(policy);
    stops.watch(loops.indirectJumps());
    Arrays.fill(units, Unit.UNTRANSLATED);
  }

  boolean canDefineClasses() {
    return canDefineClasses;
  }

  synchronized int unitCount() {
    return canDefineClasses ? unitCount : 0;
  }

  /** Notes time that the interpreter has spent at a point, or from there on. */
  void addHeat(int point, int time) {
    int header = ProgramPoint.at(point, loops.headerOf(ProgramPoint.pc(point)));
    // If the header has a unit and this is still interpreted, control comes some other way.
    int entry = units[ProgramPoint.slot(header)] == Unit.UNTRANSLATED ? header : point;
    int heat = profile.addHeat(entry, time * throttle.sampleWeight());
    if (heat >= threshold() && throttle.canAffordTranslation()) {
      OutOfLine.request(this, entry, point);
    }
  }

  private long threshold() {
    long rising = policy.hotness() + throttle.now() / NEGLIGIBLE_SHARE;
    return Math.min(rising, (long) policy.hotness() * MAX_THRESHOLD_RISE);
  }

  private boolean canStartUnit(int point) {
    return units[ProgramPoint.slot(point)] == Unit.UNTRANSLATED
        && UnitGraph.canTranslate(interpreter, point);
  }

  /**
   * Has a unit made for hot code, or for a point in it if a breakpoint keeps that from starting.
   */
  void request(int hotPoint, int latestPoint) {
    int function = ProgramPoint.at(hotPoint, loops.functionOf(ProgramPoint.pc(hotPoint)));
    int entry = canStartUnit(hotPoint) ? outermostWarm(hotPoint) : latestPoint;
    profile.cool(hotPoint);
    synchronized (this) {
      if (unitCount == MAX_UNITS || !canStartUnit(entry) || !busyFunctions.add(function)) {
        return;
      }
      unitCount++;
    }
    throttle.recordClass();
    Runnable task = new TranslationTask(entry, function);
    Executor executor = policy.executor();
    if (executor == null) {
      task.run();
      return;
    }
    try {
      executor.execute(task);
    } catch (RejectedExecutionException e) {
      task.run();
    }
  }

  /** Goes outward from a loop while the code around it also takes time, as around a short loop. */
  private int outermostWarm(int hotPoint) {
    int entry = hotPoint;
    while (loops.startsLoop(ProgramPoint.pc(entry))) {
      int outer = ProgramPoint.at(entry, loops.parentOf(ProgramPoint.pc(entry)));
      if (profile.heat(outer) <= threshold() / OUTER_BIAS || !canStartUnit(outer)) {
        break;
      }
      entry = outer;
    }
    return entry;
  }

  /** Installs the units whose time has come. */
  void installReady() {
    if (throttle.now() < nextInstallAt) {
      return;
    }
    synchronized (this) {
      long next = Long.MAX_VALUE;
      for (Iterator<Translation> each = waiting.iterator(); each.hasNext(); ) {
        Translation translation = each.next();
        if (translation.readyAt() <= throttle.now()) {
          each.remove();
          install(translation);
        } else {
          next = Math.min(next, translation.readyAt());
        }
      }
      nextInstallAt = next;
    }
  }

  private void install(Translation translation) {
    busyFunctions.remove(translation.function());
    UnitGraph graph = translation.graph();
    if (graph.isStale()) {
      return;
    }
    List<InstructionNode> instructions = graph.instructions();
    for (InstructionNode instruction : instructions) {
      profile.cool(graph.pointOf(instruction.pc));
    }
    units[ProgramPoint.slot(graph.entry())] = translation.unit();
    installed.add(translation);
    if (graph.loops()
        || graph.makesCalls()
        || instructions.size() >= Math.min(MIN_STRAIGHT_SIZE, policy.hotness())) {
      stops.stopAt(ProgramPoint.pc(graph.entry()));
    }
  }

  /** Has some calls translated as jumps, and retires the units that make them as calls. */
  synchronized void treatAsJumps(List<Integer> calls) {
    for (int call : calls) {
      profile.treatAsJump(call);
    }
    stops.watch(loops.indirectJumps());
    for (Iterator<Translation> each = installed.iterator(); each.hasNext(); ) {
      UnitGraph graph = each.next().graph();
      if (graph.isStale()) {
        units[ProgramPoint.slot(graph.entry())] = Unit.UNTRANSLATED;
        each.remove();
      }
    }
  }

  /** A class, because a lambda would add to the time of a short run. */
  private final class TranslationTask implements Runnable {
    private final int entry;
    private final int function;

    TranslationTask(int entry, int function) {
      this.entry = entry;
      this.function = function;
    }

    @Override
    public void run() {
      try {
        translate();
      } catch (VerifyError | ClassFormatError badBytecode) {
        throw badBytecode;
      } catch (ReflectiveOperationException
          | SecurityException
          | UnsupportedOperationException
          | Error e) {
        // Platforms refuse in their own ways: a native image throws a bare subclass of Error, a
        // full metaspace OutOfMemoryError, and a host that left out ASM NoClassDefFoundError.
        LoggerFactory.getLogger(UnitCache.class).debug("Cannot define classes; interpreting", e);
        canDefineClasses = false;
      }
    }

    private void translate() throws ReflectiveOperationException {
      UnitGraph graph = new UnitGraph(interpreter, profile, loops, entry, policy.unitSize());
      Unit unit = Translator.translate(graph, units, policy.maxDepth());
      while (unit == null) {
        graph =
            new UnitGraph(interpreter, profile, loops, entry, graph.instructions().size() * 3 / 4);
        unit = Translator.translate(graph, units, policy.maxDepth());
      }
      synchronized (UnitCache.this) {
        long readyAt = throttle.recordTranslation(graph.instructions().size());
        waiting.add(new Translation(unit, graph, function, readyAt));
        nextInstallAt = Math.min(nextInstallAt, readyAt);
      }
    }
  }
}
