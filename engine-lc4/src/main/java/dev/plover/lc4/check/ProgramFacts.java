package dev.plover.lc4.check;

import static dev.plover.lc4.isa.MemoryMap.CODE_SIZE;
import static dev.plover.lc4.isa.MemoryMap.OS_CODE;
import static dev.plover.lc4.isa.MemoryMap.USER_DATA;

import com.google.common.collect.Maps;
import dev.plover.lc4.machine.LoadedPrograms;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.cinfo.CFile;
import dev.plover.lc4.program.cinfo.CFunction;
import dev.plover.lc4.program.cinfo.CVariable;
import dev.plover.lc4.program.cinfo.ValueLocation;
import dev.plover.lc4.runtime.BundledLibrary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the checks know of the loaded programs before they run. Immutable. */
final class ProgramFacts {
  /** Course libraries reserve a heap under this label, whether or not the program has one. */
  private static final String COURSE_HEAP = "USER_HEAP";

  final DebugInfo info;
  private final BitSet data;
  private final BitSet compiled = new BitSet();
  private final BitSet addressInstructions = new BitSet();
  private final List<TrackedVariable> variables = new ArrayList<>();
  private final List<TrackedVariable> statics = new ArrayList<>();
  private final List<TrackedVariable> guardedStatics = new ArrayList<>();
  private final Map<Integer, @Nullable TrackedVariable> declarations = new HashMap<>();
  private final @Nullable FrameTemplate[] frames = new FrameTemplate[CODE_SIZE];
  private final @Nullable Allocator[] allocators = new Allocator[CODE_SIZE];

  ProgramFacts(LoadedPrograms programs) {
    info = programs.all();
    data = programs.data();
    for (CFile file : info.c().files()) {
      if (file.isGuarded() || file.functions().stream().anyMatch(ProgramFacts::isChecked)) {
        List<TrackedVariable> objects = number(file.staticObjects(), null);
        statics.addAll(objects);
        guardedStatics.addAll(file.isGuarded() ? objects : List.of());
      }
    }
    for (CFunction function : info.c().functions()) {
      compiled.set(function.start(), function.end());
      function.addressInstructions().forEach(addressInstructions::set);
      if (function.start() < CODE_SIZE) {
        boolean isFramed = function.build() != CFunction.Build.OPTIMIZED;
        List<TrackedVariable> locals =
            number(isFramed ? function.variables() : List.of(), function);
        frames[function.start()] = new FrameTemplate(function, locals);
        Map<CVariable, TrackedVariable> numbered =
            Maps.uniqueIndex(locals, TrackedVariable::source);
        function.declarations().forEach((pc, local) -> declarations.put(pc, numbered.get(local)));
      }
    }
    for (Allocator allocator : Allocator.values()) {
      int entry = allocator.entryIn(info);
      if (entry >= 0 && entry < CODE_SIZE) {
        allocators[entry] = allocator;
      }
    }
  }

  private static boolean isChecked(CFunction function) {
    return function.build() == CFunction.Build.CHECKED;
  }

  /** Gives ids to the variables that lie in a function's frame or, with none, at an address. */
  private List<TrackedVariable> number(List<CVariable> candidates, @Nullable CFunction function) {
    int first = variables.size();
    for (CVariable candidate : candidates) {
      int size = candidate.type().size();
      if (size <= 0 || size >= OS_CODE || variables.size() == Origin.MAX_VARIABLES) {
        continue;
      }
      int id = variables.size() + 1;
      ValueLocation home = candidate.home().orElse(null);
      if (function == null && home instanceof ValueLocation.Absolute at) {
        variables.add(new TrackedVariable(id, candidate, null, at.address()));
      } else if (function != null && home instanceof ValueLocation.InFrame at) {
        variables.add(new TrackedVariable(id, candidate, function, at.offset()));
      }
    }
    return List.copyOf(variables.subList(first, variables.size()));
  }

  /** Returns the variable with an id, if there is one. */
  @Nullable TrackedVariable variable(int id) {
    return id > 0 && id <= variables.size() ? variables.get(id - 1) : null;
  }

  /** Returns the variables and literals that have fixed addresses, in files built for checking. */
  List<TrackedVariable> statics() {
    return Collections.unmodifiableList(statics);
  }

  /** Returns those of them that have guard words. */
  List<TrackedVariable> guardedStatics() {
    return Collections.unmodifiableList(guardedStatics);
  }

  /** Returns the local that loses its value when an instruction runs, if one does. */
  @Nullable TrackedVariable declaredAt(int pc) {
    return declarations.get(pc);
  }

  /** Returns the frame of the C function that starts at an address, if one does. */
  @Nullable FrameTemplate frameAt(int entry) {
    return entry < CODE_SIZE ? frames[entry] : null;
  }

  /** Returns the library's function of the heap that starts at an address, if one does. */
  @Nullable Allocator allocatorAt(int entry) {
    return entry < CODE_SIZE ? allocators[entry] : null;
  }

  /** Returns whether an instruction makes the address of a variable. */
  boolean makesAddress(int pc) {
    return addressInstructions.get(pc);
  }

  /** Returns whether our own compiler made an instruction. */
  boolean isCompiledHere(int pc) {
    return compiled.get(pc);
  }

  /** Returns whether an instruction is in the bundled library or operating system. */
  boolean isLibrary(int pc) {
    return info.c().functionAt(pc).filter(function -> function.file().isLibrary()).isPresent()
        || info.sourceLine(pc).filter(line -> BundledLibrary.isBundled(line.file())).isPresent();
  }

  /**
   * Returns where the data ends that lies below a stack. A stack that starts inside loaded words
   * was reserved with {@code .BLKW}, and has them for its own as far down as their label.
   */
  int dataEndBelow(int stackPointer) {
    int top = stackPointer - 1;
    int start = data.get(top) ? startOfObject(top) : top;
    int last = data.previousSetBit(start - 1);
    int heap = info.symbols().getOrDefault(COURSE_HEAP, -1);
    if (last >= 0 && startOfObject(last) == heap) {
      last = data.previousSetBit(heap - 1);
    }
    return Math.max(USER_DATA, last + 1);
  }

  /** Returns the nearest label at or below a loaded word, or the start of its run of words. */
  int startOfObject(int address) {
    int start = data.previousClearBit(address) + 1;
    for (int label : info.symbols().values()) {
      start = label <= address ? Math.max(start, label) : start;
    }
    return start;
  }
}
