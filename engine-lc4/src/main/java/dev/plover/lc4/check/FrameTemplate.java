package dev.plover.lc4.check;

import static dev.plover.lc4.check.ShadowMemory.GUARD;
import static dev.plover.lc4.check.ShadowMemory.NO_OWNER;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;

import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CVariable;
import java.util.Arrays;
import java.util.List;

/**
 * The shadows and owners that a C function's frame has when a call begins. Offsets count from the
 * frame's base, which is R6 at the call: locals lie below it, and parameters from it upwards.
 */
final class FrameTemplate {
  final CFunction function;
  final boolean isLibrary;

  /** The words below the base. Empty if the function is optimized. */
  private final int[] shadows;

  /** The same words and then the parameters, by variable id. Empty unless built for checking. */
  private final int[] owners;

  FrameTemplate(CFunction function, List<TrackedVariable> variables) {
    this.function = function;
    isLibrary = function.file().isLibrary();
    int below = function.build() == CFunction.Build.OPTIMIZED ? 0 : function.frameWords();
    int above = 0;
    for (TrackedVariable variable : variables) {
      below = Math.max(below, -variable.place());
      above = Math.max(above, variable.place() + variable.size());
    }
    shadows = new int[below];
    Arrays.fill(shadows, Shadow.NEVER_STORED);
    owners = new int[function.build() == CFunction.Build.CHECKED ? below + above : 0];
    variables.forEach(this::add);
  }

  private void add(TrackedVariable variable) {
    int start = shadows.length + variable.place();
    int end = start + variable.size();
    boolean isLocal = variable.source().kind() != CVariable.Kind.PARAMETER && end <= shadows.length;
    if (isLocal) {
      Arrays.fill(shadows, start, end, Shadow.unset(Origin.ofVariable(variable.id())));
    }
    // The further arguments of a variadic function are reached from the address of a parameter.
    if (owners.length > 0 && (isLocal || !function.type().isVariadic())) {
      Arrays.fill(owners, start, end, variable.id());
      if (isLocal && variable.isAggregate() && end < shadows.length && owners[end] == NO_OWNER) {
        owners[end] = GUARD;
      }
    }
  }

  /** Marks the frame of a call, and returns the lowest address marked. */
  int enter(ShadowMemory memory, int base, int serial) {
    int first = base - shadows.length - USER_DATA;
    if (!fits(memory, first)) {
      return base;
    }
    System.arraycopy(shadows, 0, memory.user, first, shadows.length);
    int call = Shadow.tag(0, serial);
    for (int i = 0; i < owners.length; i++) {
      memory.owners[first + i] = owners[i] > 0 ? owners[i] | call : owners[i];
    }
    return first + USER_DATA;
  }

  /** Ends the life of a call's variables. */
  void leave(ShadowMemory memory, int base) {
    int first = base - shadows.length - USER_DATA;
    if (fits(memory, first)) {
      Arrays.fill(memory.owners, first, first + owners.length, NO_OWNER);
    }
  }

  private boolean fits(ShadowMemory memory, int first) {
    return first >= 0 && first + Math.max(shadows.length, owners.length) <= memory.user.length;
  }
}
