package dev.plover.lc4.c.generated;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.SetMultimap;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.Lc4Machine;
import dev.plover.api.lc4.SourceLine;
import dev.plover.api.lc4.Stop;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.isa.Opcode;
import dev.plover.lc4.machine.Machine;
import dev.plover.lc4.program.cinfo.CDebugTable;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CVariable;
import dev.plover.lc4.program.cinfo.FrameRule;
import dev.plover.lc4.program.cinfo.ValueLocation;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The table never lies. Random programs are stepped an instruction at a time: every frame must be
 * found where it really is, and a variable of optimized code must show only a value that it has in
 * unoptimized code on the same line between the same two calls. For a longer run, set the system
 * properties {@code plover.c.programs} and {@code plover.c.firstSeed}.
 */
class GeneratedDebugTablesTest {
  private static final int MAX_CALLS = 150;

  /** Stands for the value of a variable that has not been set, which may be anything. */
  private static final int UNSET = -1;

  private static long shown;
  private static long optimizedAway;

  /** A variable on a line, after so many calls have begun or ended. */
  private record Occasion(int calls, SourceLine line, String name, SourceLine declaration) {
    Occasion on(SourceLine other) {
      return new Occasion(calls, other, name, declaration);
    }
  }

  private record Reading(
      Occasion occasion,
      int pc,
      int previousPc,
      SourceLine previous,
      boolean tracked,
      Integer value) {
    boolean startsLine() {
      return !occasion.line().equals(previous);
    }
  }

  private record Activation(int base, int returnAddress, int callerR5) {}

  static LongStream seeds() {
    long first = Long.getLong("plover.c.firstSeed", 0);
    return LongStream.range(first, first + Long.getLong("plover.c.programs", 15));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void optimizedCodeShowsOnlyTrueValues(long seed) {
    Source source = Source.of("generated.c", GeneratedProgram.of(seed).source());
    SetMultimap<Occasion, Integer> truth = HashMultimap.create();
    SetMultimap<Occasion, Integer> truthAtLineStart = HashMultimap.create();
    step(
        source,
        Lc4.compiler().debug(true).optimize(false),
        reading -> {
          assertThat(reading.value()).as("%s", reading).isNotNull();
          truth.put(reading.occasion(), reading.value());
          // A loop may start its one line again.
          if (reading.startsLine() || reading.pc() <= reading.previousPc()) {
            // What one line starts with, the one before it ended with.
            truth.put(reading.occasion().on(reading.previous()), reading.value());
            truthAtLineStart.put(reading.occasion(), reading.value());
          }
        });

    step(
        source,
        Lc4.compiler().debug(true),
        reading -> {
          Set<Integer> values =
              (reading.startsLine() ? truthAtLineStart : truth).get(reading.occasion());
          if (reading.value() == null) {
            optimizedAway++;
          } else if (!values.isEmpty() && !values.contains(UNSET)) {
            shown += reading.tracked() ? 1 : 0;
            assertThat(values).as("seed %d, %s", seed, reading).contains(reading.value());
          }
        });
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void framesAreFoundInInlinedAndCheckedCode(long seed) {
    Source source = Source.of("generated.c", GeneratedProgram.of(seed).source());

    step(source, Lc4.compiler().checked(seed % 3 == 0), reading -> {});
  }

  @AfterAll
  static void aFairShareOfValuesWasShown() {
    assertThat(shown).isGreaterThanOrEqualTo(optimizedAway / 2);
  }

  /** Checks the frame before each instruction, and reads each integer variable in scope. */
  private static void step(Source source, CCompiler.Builder compiler, Consumer<Reading> reader) {
    Lc4Machine machine = Lc4.machine().backend(Lc4Machine.Backend.INTERPRETER).build();
    machine.load(Lc4.linker().compiler(compiler.build()).build().link(source));
    CDebugTable table = Machine.from(machine).debugInfo().c();
    Deque<Activation> stack = new ArrayDeque<>();
    BitSet stored = new BitSet();
    int calls = 0;
    boolean entering = false;
    SourceLine previous = null;
    int previousPc = 0;
    do {
      int pc = machine.pc();
      int word = machine.memory(pc);
      Opcode opcode = Opcode.of(word);
      CFunction function = table.functionAt(pc).orElse(null);
      if (function != null) {
        if (entering) {
          stack.push(new Activation(machine.register(6), machine.register(7), machine.register(5)));
          stored.clear(machine.register(6) - function.frameWords(), machine.register(6));
          calls++;
        }
        FrameRule rule = function.frameAt(pc).orElseThrow();
        checkFrame(machine, rule, stack.element());
        SourceLine line = machine.sourceLine(pc).orElseThrow();
        for (CVariable variable :
            Iterables.concat(function.variablesAt(pc), function.file().variables())) {
          if (variable.type().isInteger()) {
            Occasion occasion = new Occasion(calls, line, variable.name(), variable.declaration());
            int base = stack.element().base();
            Integer value =
                variable
                    .locationAt(pc)
                    .map(at -> isUnset(at, base, stored) ? UNSET : read(machine, at, base))
                    .orElse(null);
            reader.accept(
                new Reading(occasion, pc, previousPc, previous, variable.home().isEmpty(), value));
          }
        }
        previous = line;
        if (word == Opcode.JMPR.encode(7)) {
          previous = machine.sourceLine(stack.pop().returnAddress() - 1).orElseThrow();
          calls++;
        }
      }
      if (opcode == Opcode.STR) {
        stored.set((char) (machine.register(word >> 6 & 7) + opcode.immediate(word)));
      }
      entering = opcode.isCall();
      previousPc = pc;

    } while (calls < 2 * MAX_CALLS && machine.run(1).reason() == Stop.Reason.BUDGET_SPENT);
    assertThat(calls).isPositive();
  }

  private static void checkFrame(Lc4Machine machine, FrameRule rule, Activation real) {
    int base = rule.base(machine.register(5), machine.register(6));
    // For the two instructions in the middle of a swap, a value is in no one register.
    boolean swapping = Opcode.of(machine.memory(machine.pc())) == Opcode.XOR;
    Activation found =
        new Activation(
            base,
            rule.returnAddress() == null && swapping
                ? real.returnAddress()
                : read(machine, rule.returnAddress(), base),
            rule.callerR5() == null && swapping
                ? real.callerR5()
                : read(machine, rule.callerR5(), base));
    if (!found.equals(real)) {
      assertThat(found).as("%s at %d", rule, machine.pc()).isEqualTo(real);
    }
  }

  private static boolean isUnset(ValueLocation location, int base, BitSet stored) {
    return location instanceof ValueLocation.InFrame slot && !stored.get(base + slot.offset());
  }

  private static int read(Lc4Machine machine, ValueLocation location, int base) {
    if (location instanceof ValueLocation.InFrame slot) {
      return machine.memory(base + slot.offset());
    } else if (location instanceof ValueLocation.InRegister register) {
      return machine.register(register.register());
    } else if (location instanceof ValueLocation.Absolute absolute) {
      return machine.memory(absolute.address());
    }
    return location instanceof ValueLocation.Known known ? known.word() : UNSET;
  }
}
