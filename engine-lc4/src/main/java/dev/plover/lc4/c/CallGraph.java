package dev.plover.lc4.c;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.Instruction;
import dev.plover.lc4.c.ir.Procedure;
import dev.plover.lc4.c.ir.Value;
import dev.plover.lc4.c.lower.GlobalTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which of a file's functions call, or take the address of, which others. */
final class CallGraph {
  private final Map<Global, List<Global>> named = new LinkedHashMap<>();
  private final Multiset<Global> mentions = HashMultiset.create();

  CallGraph(Collection<Procedure> procedures, GlobalTable globals) {
    for (Procedure procedure : procedures) {
      List<Global> functions = new ArrayList<>();
      for (Instruction instruction : procedure.instructions()) {
        note(Arrays.asList(instruction.operands), functions);
      }
      named.put(procedure.function, functions);
    }
    for (Global global : globals.all()) {
      note(global.contents.values(), new ArrayList<>());
    }
  }

  private void note(Collection<Value> values, List<Global> functions) {
    for (Value value : values) {
      if (value instanceof Address address
          && address.object() instanceof Global global
          && global.isFunction()) {
        functions.add(global);
        mentions.add(global);
      }
    }
  }

  boolean isMentioned(Global function) {
    return mentions.contains(function);
  }

  /** Returns the static functions that are named in just one place. */
  Set<Global> usedOnce() {
    Set<Global> once = new HashSet<>();
    for (Global function : named.keySet()) {
      if (!function.isExternal() && mentions.count(function) == 1) {
        once.add(function);
      }
    }
    return once;
  }

  /** Returns the defined functions in depth-first postorder: callees first, but for recursion. */
  List<Global> calleesFirst() {
    List<Global> order = new ArrayList<>();
    Set<Global> seen = new HashSet<>();
    Deque<Global> path = new ArrayDeque<>();
    Deque<Iterator<Global>> rests = new ArrayDeque<>(List.of(named.keySet().iterator()));
    while (rests.element().hasNext() || !path.isEmpty()) {
      if (!rests.element().hasNext()) {
        rests.pop();
        order.add(path.pop());
        continue;
      }
      Global next = rests.element().next();
      List<Global> callees = named.get(next);
      if (callees != null && seen.add(next)) {
        path.push(next);
        rests.push(callees.iterator());
      }
    }
    return order;
  }
}
