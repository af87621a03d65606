package dev.plover.lc4.c.emit;

import static java.util.Objects.requireNonNull;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Binding;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.LexicalScope;
import dev.plover.lc4.c.ir.StackSlot;
import dev.plover.lc4.c.ir.Temp;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.tree.Symbol;
import dev.plover.lc4.program.cinfo.RecordBlock;
import dev.plover.lc4.program.cinfo.ValueLocation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The addresses at which each local variable of a finished function is in scope, and its location
 * list: where its value is over each range of addresses. The time is linear in what is written.
 */
final class LocalRanges {
  /** A run of instructions before each of which a variable has the same place. */
  private static final class PlaceRun {
    final Value place;
    final int start;
    int end;

    PlaceRun(Value place, int start) {
      this.place = place;
      this.start = start;
    }
  }

  private final MachineFunction code;

  /** The addresses at which each variable comes into scope and goes out of it, by turns. */
  private final Map<Symbol, List<Integer>> scopes = new LinkedHashMap<>();

  private final Map<Symbol, List<PlaceRun>> places = new HashMap<>();

  private final Map<Symbol, Integer> declarations = new HashMap<>();

  LocalRanges(MachineFunction code) {
    this.code = code;
    for (Symbol variable : code.procedure.variables) {
      scopes.put(variable, new ArrayList<>());
    }
    LexicalScope scope = null;
    for (MachineInstruction line : code.lines) {
      if (line.opcode != null) {
        changeScope(scope, line.position.scope(), line.address);
        scope = line.position.scope();
        if (line.declares != null) {
          declarations.put(line.declares, line.address);
        }
        for (Binding binding : line.bindings) {
          place(binding, line);
        }
      }
    }
    changeScope(scope, null, code.words());
  }

  private void changeScope(@Nullable LexicalScope from, @Nullable LexicalScope to, int address) {
    Deque<Symbol> entered = new ArrayDeque<>();
    LexicalScope left = from;
    LexicalScope reached = to;
    while (left != reached) {
      if (left != null && (reached == null || left.depth >= reached.depth)) {
        boundsOf(left.variable).add(address);
        left = left.outer;
      } else {
        entered.push(requireNonNull(reached).variable);
        reached = reached.outer;
      }
    }
    // The variables of an inlined function are first met here, and the outer must come first.
    for (Symbol variable : entered) {
      boundsOf(variable).add(address);
    }
  }

  private List<Integer> boundsOf(Symbol variable) {
    scopes.putIfAbsent(variable, new ArrayList<>());
    return requireNonNull(scopes.get(variable));
  }

  private void place(Binding binding, MachineInstruction line) {
    places.putIfAbsent(binding.variable(), new ArrayList<>());
    List<PlaceRun> runs = requireNonNull(places.get(binding.variable()));
    PlaceRun run = runs.isEmpty() ? null : runs.get(runs.size() - 1);
    if (run == null || run.end != line.address || !run.place.equals(binding.value())) {
      run = new PlaceRun(binding.value(), line.address);
      runs.add(run);
    }
    // The first word of a LEA has already overwritten its register when the second runs.
    boolean overwritten =
        line.isLea() && binding.value() instanceof Temp register && register.id == line.fields[0];
    run.end = line.address + (overwritten ? 1 : line.words());
  }

  /** Returns the parameters, and then the other variables, outer before inner. */
  Set<Symbol> variables() {
    return scopes.keySet();
  }

  /** Returns the slot that a variable has for its whole life, if it has one. */
  @Nullable ValueLocation homeOf(Symbol variable) {
    StackSlot home = code.procedure.homes.get(variable);
    return home == null ? null : locationOf(home.address());
  }

  /** Adds the records that follow a variable's own. */
  void describe(Symbol variable, RecordBlock out) {
    out.record("scope");
    for (int address : boundsOf(variable)) {
      out.number(address);
    }
    Integer declaration = declarations.get(variable);
    if (declaration != null) {
      out.record("declared").number(declaration);
    }
    StackSlot argument = code.procedure.unchangedParameters.get(variable);
    List<PlaceRun> runs = places.get(variable);
    if (argument != null) {
      out.record("at").number(0).number(code.words()).location(locationOf(argument.address()));
    } else if (runs != null) {
      out.record("at");
      for (PlaceRun run : runs) {
        out.number(run.start).number(run.end).location(locationOf(run.place));
      }
    }
  }

  private ValueLocation locationOf(Value place) {
    if (place instanceof Temp register) {
      return new ValueLocation.InRegister(register.id);
    } else if (place instanceof IntConstant constant) {
      return new ValueLocation.Known((char) constant.value());
    }
    return new ValueLocation.InFrame(code.frame.fromBase((StackSlot) ((Address) place).object()));
  }
}
