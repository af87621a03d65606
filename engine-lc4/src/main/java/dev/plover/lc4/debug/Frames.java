package dev.plover.lc4.debug;

import dev.plover.api.lc4.Location;
import dev.plover.api.lc4.StackFrame;
import dev.plover.api.lc4.Variable;
import dev.plover.api.support.ListView;
import dev.plover.lc4.debug.expression.Activation;
import dev.plover.lc4.debug.expression.Evaluator;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.cinfo.CVariable;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The calls in progress, and the variables that can be seen from each. */
final class Frames {
  private record CallFrame(String name, Location location, Evaluator evaluator)
      implements StackFrame {
    @Override
    public List<Variable> locals() {
      return evaluator.locals();
    }

    @Override
    public Variable evaluate(String expression) {
      return evaluator.evaluate(expression);
    }

    @Override
    public String toString() {
      return location.toString();
    }
  }

  private final Machine machine;
  private final History history;
  private final CodeCache code;
  private @Nullable Backtracer backtracer;

  Frames(Machine machine, History history, CodeCache code) {
    this.machine = machine;
    this.history = history;
    this.code = code;
  }

  Backtrace backtrace() {
    history.recordHostEdits();
    long now = machine.instructions();
    if (backtracer == null || !backtracer.canReach(now)) {
      backtracer = new Backtracer(history, code.get().functions(), now);
    }
    return backtracer.at(now);
  }

  /** Returns the frames, innermost first. Each is made when it is asked for. */
  List<StackFrame> all() {
    List<CallSite> calls = backtrace().programCalls();
    StackFrame innermost = innermost();
    CodeMap map = code.get();
    BooleanSupplier unmoved = unmoved();
    return new ListView<>(
        calls.size() + 1,
        level -> {
          if (level == 0) {
            return innermost;
          }
          Activation activation = activationAt(calls.get(level - 1));
          return frame(map, activation.pc(), () -> activation, unmoved);
        });
  }

  /** Returns the first of {@link #all}, which needs no backtrace. */
  StackFrame innermost() {
    return frame(code.get(), machine.pc(), this::present, unmoved());
  }

  /** Returns what evaluates in a frame that this has given. */
  static Evaluator evaluatorOf(StackFrame frame) {
    return ((CallFrame) frame).evaluator;
  }

  /** Returns what evaluates wherever the machine is, until it loads another program. */
  Evaluator anywhere() {
    DebugInfo info = machine.debugInfo();
    return new Evaluator(
        info, this::present, code.get()::targetAt, machine::unsetBits, () -> hasLoaded(info));
  }

  List<Variable> globals() {
    Evaluator evaluator = anywhere();
    return machine.debugInfo().c().files().stream()
        .filter(file -> !file.isLibrary())
        .flatMap(file -> file.variables().stream())
        .filter(variable -> variable.kind() != CVariable.Kind.EXTERN)
        .<Variable>map(evaluator::variable)
        .toList();
  }

  /** Returns the call whose frame has a variable at an address, if there is one. */
  @Nullable CallSite ownerOf(int address) {
    Activation frame = present();
    for (CallSite call : backtrace().calls()) {
      if (frame.holds(address)) {
        return call;
      }
      frame = activationAt(call);
    }
    return null;
  }

  private StackFrame frame(
      CodeMap map, int pc, Supplier<Activation> activation, BooleanSupplier valid) {
    return new CallFrame(
        map.routineAt(pc).orElse(MemoryMap.hex(pc)),
        map.locate(pc),
        new Evaluator(map.records(), activation, map::targetAt, machine::unsetBits, valid));
  }

  private Activation present() {
    return Activation.innermost(machine, machine.debugInfo().c());
  }

  private Activation activationAt(CallSite call) {
    return new Activation(
        machine,
        machine.debugInfo().c(),
        call.address(),
        call.framePointer(),
        call.stackPointer(),
        /* innermost= */ false);
  }

  private BooleanSupplier unmoved() {
    long count = machine.instructions();
    int pc = machine.pc();
    DebugInfo info = machine.debugInfo();
    return () -> machine.instructions() == count && machine.pc() == pc && hasLoaded(info);
  }

  @SuppressWarnings("ReferenceEquality") // A machine keeps the object until it loads a program.
  private boolean hasLoaded(DebugInfo info) {
    return machine.debugInfo() == info;
  }
}
