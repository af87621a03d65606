package dev.plover.lc4.check;

import dev.plover.lc4.machine.state.Memory;
import dev.plover.lc4.program.cinfo.CType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Marks the variables and literals that have fixed addresses, once they are loaded. */
final class StaticObjects {
  /** A variable, or an element or member of one. */
  private record Part(CType type, int address) {}

  private StaticObjects() {}

  static void mark(ProgramFacts facts, Memory memory, ShadowMemory shadows) {
    for (TrackedVariable variable : facts.statics()) {
      shadows.own(variable.place(), variable.end(), Shadow.tag(variable.id(), 0));
    }
    List<TrackedVariable> guarded = facts.guardedStatics();
    for (TrackedVariable variable : guarded) {
      if (variable.isAggregate() && shadows.owner(variable.end()) == ShadowMemory.NO_OWNER) {
        shadows.own(variable.end(), variable.end() + 1, ShadowMemory.GUARD);
      }
    }
    // With no guard words, a pointer to the end of one array would pass for one into the next.
    if (guarded.size() == facts.statics().size()) {
      guarded.forEach(variable -> tagPointers(variable, memory, shadows));
    }
  }

  /** Tags the pointers that a variable's initializer holds, which no instruction made. */
  private static void tagPointers(TrackedVariable variable, Memory memory, ShadowMemory shadows) {
    Deque<Part> parts = new ArrayDeque<>();
    parts.push(new Part(variable.source().type(), variable.place()));
    while (!parts.isEmpty()) {
      Part part = parts.pop();
      CType type = part.type();
      if (!ShadowMemory.isUserData(part.address()) || type.size() == 0) {
        continue;
      }
      if (type.kind() == CType.Kind.POINTER) {
        shadows.set(part.address(), shadows.tagAt(memory.get(part.address()), Shadow.SET));
      } else if (type.kind() == CType.Kind.STRUCT) {
        type.members()
            .forEach(
                member -> parts.push(new Part(member.type(), part.address() + member.offset())));
      } else if (type.kind() == CType.Kind.ARRAY && !type.target().isInteger()) {
        for (int offset = 0; offset < type.size(); offset += type.target().size()) {
          parts.push(new Part(type.target(), part.address() + offset));
        }
      }
    }
  }
}
