package dev.plover.lc4.c.ir;

import dev.plover.lc4.c.tree.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The code of one function. */
public final class Procedure {
  /** The variables after this many are left optimized away, which bounds the cost of tracking. */
  public static final int MAX_TRACKED = 64;

  public final Global function;

  /** The place of the function's name. */
  public final SourcePoint start;

  /** The place of the closing brace. */
  public final SourcePoint end;

  /** The first is the entry, to which no edge leads. */
  public List<BasicBlock> blocks = new ArrayList<>();

  /** The arguments that are read as temps. No instruction sets them. */
  public final List<Temp> parameters = new ArrayList<>();

  public final List<StackSlot> locals = new ArrayList<>();
  public final StackSlot outgoing = new StackSlot(StackSlot.Area.OUTGOING, 0, 0);

  /** A rough measure of its size as it was first written. */
  public int weight;

  /** Whether the code depends on how its arguments lie in memory. */
  public boolean addressesArguments;

  /** Whether it is to be optimized. If not, it keeps every variable in a frame like lcc's. */
  public final boolean optimized;

  /**
   * Whether it is to be run with checks. Unoptimized, it then has guard words and makes each
   * pointer from the start of its variable. Optimized, it divides only where the source does.
   */
  public boolean checked;

  /** Its parameters and local variables, in the order of their declarations. */
  public final Set<Symbol> variables = new LinkedHashSet<>();

  public final Set<Symbol> declaredParameters = new HashSet<>();

  /** The slot of each variable that lives in memory. */
  public final Map<Symbol, StackSlot> homes = new HashMap<>();

  /** The variable that each of some temps is, until SSA form gives them {@link Binding}s. */
  public final Map<Temp, Symbol> tracked = new HashMap<>();

  /** Where the caller put each parameter, until a pass finds that either of them is changed. */
  public final Map<Symbol, StackSlot> unchangedParameters = new HashMap<>();

  public Procedure(Global function, SourcePoint start, SourcePoint end, boolean optimized) {
    this.function = function;
    this.start = start;
    this.end = end;
    this.optimized = optimized;
  }

  public BasicBlock entry() {
    return blocks.get(0);
  }

  public StackSlot newLocal(int size) {
    StackSlot slot = new StackSlot(StackSlot.Area.LOCAL, size, 0);
    locals.add(slot);
    return slot;
  }

  /** Makes sure of room for so many words of arguments. */
  public void reserveOutgoing(int words) {
    outgoing.size = Math.max(outgoing.size, words);
  }

  /** Returns every instruction, in order. */
  public List<Instruction> instructions() {
    List<Instruction> all = new ArrayList<>();
    for (BasicBlock block : blocks) {
      all.addAll(block.instructions);
    }
    return all;
  }

  /** Returns the temps that are in use, having given each its index as its id. */
  public List<Temp> numberTemps() {
    List<Temp> temps = new ArrayList<>();
    for (BasicBlock block : blocks) {
      for (Instruction instruction : block.instructions) {
        for (Value operand : instruction.operands) {
          number(operand, temps);
        }
        number(instruction.result, temps);
      }
    }
    return temps;
  }

  private static void number(@Nullable Value value, List<Temp> temps) {
    if (value instanceof Temp temp
        && (temp.id < 0 || temp.id >= temps.size() || temps.get(temp.id) != temp)) {
      temp.id = temps.size();
      temps.add(temp);
    }
  }
}
