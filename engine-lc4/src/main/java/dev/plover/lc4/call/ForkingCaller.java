package dev.plover.lc4.call;

import static dev.plover.lc4.isa.MemoryMap.hex;

import dev.plover.api.lc4.Argument;
import dev.plover.api.lc4.CallResult;
import dev.plover.api.lc4.Caller;
import dev.plover.api.lc4.Finding;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.support.Spelling;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.machine.CallSetup;
import dev.plover.lc4.machine.Machine;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a machine that is ready for a call, and runs each call on a fork of it. */
public final class ForkingCaller implements Caller {
  private static final long DEFAULT_MAX_STEPS = 10_000_000;

  private static final int LAST_TRAP = 0xFF;

  private final Lc4Machine ready;
  private final long maxSteps;

  private final Consumer<Lc4Machine> beforeEachCall;

  private ForkingCaller(Lc4Machine ready, long maxSteps, Consumer<Lc4Machine> beforeEachCall) {
    this.beforeEachCall = beforeEachCall;
    this.ready = ready;
    this.maxSteps = maxSteps;
  }

  public static Builder builder(Lc4Machine machine) {
    return new Options(machine);
  }

  /** Returns a caller that lets something adjust each fork, once the arguments are in place. */
  public static Caller preparing(Caller caller, Consumer<Lc4Machine> beforeEachCall) {
    ForkingCaller plain = (ForkingCaller) caller;
    return new ForkingCaller(plain.ready, plain.maxSteps, beforeEachCall);
  }

  @Override
  public CallResult function(String name, Argument... arguments) {
    Lc4Machine machine = ready.fork();
    int entry = addressOf(machine, name, Region.USER_CODE);
    return new Call(name, machine, List.of(arguments), beforeEachCall).asFunction(entry, maxSteps);
  }

  @Override
  public CallResult trap(int number, Argument... arguments) {
    if (number < 0 || number > LAST_TRAP) {
      throw new IllegalArgumentException("a trap's number is from 0 to 255, but got " + number);
    }
    String name = "TRAP x" + hex(number).substring("x00".length());
    return new Call(name, ready.fork(), List.of(arguments), beforeEachCall)
        .asTrap(MemoryMap.OS_CODE + number, maxSteps);
  }

  @Override
  public CallResult trap(String label, Argument... arguments) {
    Lc4Machine machine = ready.fork();
    int entry = addressOf(machine, label, Region.OS_CODE);
    return new Call(label, machine, List.of(arguments), beforeEachCall).asTrap(entry, maxSteps);
  }

  private static int addressOf(Lc4Machine machine, String name, Region region) {
    OptionalInt address = machine.addressOf(name);
    if (address.isEmpty()) {
      throw new IllegalArgumentException(
          "nothing loaded is called '"
              + name
              + "'"
              + Spelling.didYouMean(name, machine.symbols().keySet()));
    }
    if (!region.contains(address.getAsInt())) {
      throw new IllegalArgumentException(
          "'" + name + "' is at " + hex(address.getAsInt()) + ", outside " + region);
    }
    return address.getAsInt();
  }

  private static final class Options implements Builder {
    private final Lc4Machine machine;
    private String input = "";
    private @Nullable Set<Finding.Kind> checks;
    private long maxSteps = DEFAULT_MAX_STEPS;

    Options(Lc4Machine machine) {
      this.machine = machine;
    }

    @Override
    public Builder input(CharSequence keys) {
      input = keys.toString();
      return this;
    }

    @Override
    public Builder maxSteps(long instructions) {
      if (instructions < 1) {
        throw new IllegalArgumentException("the step limit is at least 1, but got " + instructions);
      }
      maxSteps = instructions;
      return this;
    }

    @Override
    public Builder checks(Set<Finding.Kind> kinds) {
      checks = Set.copyOf(kinds);
      return this;
    }

    @Override
    public Caller build() {
      Lc4Machine original = machine;
      if (checks != null) {
        Machine checked = Machine.from(machine).fork();
        checked.setChecks(checks);
        original = checked;
      }
      Lc4Machine ready = CallSetup.bootedFork(original);
      ready.addBreakpoint(CallSetup.RETURN_ADDRESS);
      ready.type(input);
      return new ForkingCaller(ready, maxSteps, fork -> {});
    }
  }
}
