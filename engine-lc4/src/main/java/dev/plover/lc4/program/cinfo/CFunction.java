package dev.plover.lc4.program.cinfo;

import com.google.common.collect.RangeMap;
import com.google.common.collect.TreeRangeMap;
import dev.plover.api.lc4.SourceLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A function that was compiled from C. Immutable once its table has been read. */
public final class CFunction {
  /** How a function was compiled. */
  public enum Build {
    OPTIMIZED,
    /** With lcc's frame, and every variable in it. */
    FRAMED,
    /** Framed, and with its {@linkplain CFunction#addressInstructions pointers} traceable. */
    CHECKED
  }

  private final CFile file;
  private final String name;
  private final boolean isStatic;
  private final CType type;
  private final SourceLine declaration;
  private final Build build;
  private final int start;
  private final int bodyStart;
  private final int end;
  private final int frameWords;
  final List<CVariable> variables = new ArrayList<>();
  final RangeMap<Integer, FrameRule> frames = TreeRangeMap.create();
  final Set<Integer> addressInstructions = new TreeSet<>();
  final Map<Integer, CVariable> declarations = new LinkedHashMap<>();

  CFunction(
      CFile file,
      String name,
      boolean isStatic,
      CType type,
      SourceLine declaration,
      Build build,
      int start,
      int bodyStart,
      int end,
      int frameWords) {
    this.file = file;
    this.name = name;
    this.isStatic = isStatic;
    this.type = type;
    this.declaration = declaration;
    this.build = build;
    this.start = start;
    this.bodyStart = bodyStart;
    this.end = end;
    this.frameWords = frameWords;
  }

  public CFile file() {
    return file;
  }

  /** Returns the name as C spells it. */
  public String name() {
    return name;
  }

  public boolean isStatic() {
    return isStatic;
  }

  /** Returns its function type. A structure is returned through a hidden first argument. */
  public CType type() {
    return type;
  }

  public SourceLine declaration() {
    return declaration;
  }

  public Build build() {
    return build;
  }

  /** Returns the address that calls go to. */
  public int start() {
    return start;
  }

  /** Returns the address after the prologue, which every call reaches exactly once. */
  public int bodyStart() {
    return bodyStart;
  }

  /** Returns the address after the last instruction. */
  public int end() {
    return end;
  }

  /** Returns how far below its base the frame reaches, outgoing arguments included. */
  public int frameWords() {
    return frameWords;
  }

  /** Returns the parameters in order, and then the locals, static ones too, outer before inner. */
  public List<CVariable> variables() {
    return Collections.unmodifiableList(variables);
  }

  /**
   * Returns the variables that can be named at an instruction, in the same order, without those
   * that an inner one hides. In code that was inlined, they are the inlined function's.
   */
  public List<CVariable> variablesAt(int pc) {
    Map<String, CVariable> visible = new LinkedHashMap<>();
    for (CVariable variable : variables) {
      if (variable.isInScopeAt(pc) && !variable.name().isEmpty()) {
        visible.remove(variable.name());
        visible.put(variable.name(), variable);
      }
    }
    return List.copyOf(visible.values());
  }

  /** Returns how to find the frame before an instruction runs, if that can ever be reached. */
  public Optional<FrameRule> frameAt(int pc) {
    return Optional.ofNullable(frames.get(pc));
  }

  /**
   * Returns the instructions of a checked function that leave in their destination the address of
   * the first word of a variable or literal. Every pointer that the function makes comes from one.
   */
  public Set<Integer> addressInstructions() {
    return Collections.unmodifiableSet(addressInstructions);
  }

  /**
   * Returns, by address, the instructions of a checked function that run exactly when control
   * passes the declaration of a local in a loop that has no initializer, and so has no value again.
   */
  public Map<Integer, CVariable> declarations() {
    return Collections.unmodifiableMap(declarations);
  }

  @Override
  public String toString() {
    return name + " at " + declaration;
  }
}
