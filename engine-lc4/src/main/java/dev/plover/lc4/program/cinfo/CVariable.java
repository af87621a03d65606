package dev.plover.lc4.program.cinfo;

import com.google.common.collect.RangeMap;
import com.google.common.collect.RangeSet;
import dev.plover.api.lc4.SourceLine;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A parameter or variable, a string, or a function that its file only declares. Immutable. */
public final class CVariable {
  /** How a variable was declared. */
  public enum Kind {
    PARAMETER,
    /** An automatic variable. */
    LOCAL,
    /** A {@code static} variable, of a file or of a function. */
    STATIC,
    /** An external variable that this file defines. */
    GLOBAL,
    /** A variable or function that this file uses and something else defines. */
    EXTERN,
    /** A string literal, or another object with no name. */
    LITERAL
  }

  private final String name;
  private final Kind kind;
  private final CType type;
  private final SourceLine declaration;
  private final RangeSet<Integer> scope;
  private final @Nullable ValueLocation home;
  private final RangeMap<Integer, ValueLocation> locations;

  CVariable(
      String name,
      Kind kind,
      CType type,
      SourceLine declaration,
      RangeSet<Integer> scope,
      @Nullable ValueLocation home,
      RangeMap<Integer, ValueLocation> locations) {
    this.name = name;
    this.kind = kind;
    this.type = type;
    this.declaration = declaration;
    this.scope = scope;
    this.home = home;
    this.locations = locations;
  }

  /** Returns the name as C spells it, which is empty for a literal. */
  public String name() {
    return name;
  }

  public Kind kind() {
    return kind;
  }

  public CType type() {
    return type;
  }

  public SourceLine declaration() {
    return declaration;
  }

  /**
   * Returns the memory that the variable has for its whole life: {@link ValueLocation.Absolute} or
   * {@link ValueLocation.InFrame}. In unoptimized code every variable has some. Only such a
   * variable can be set or watched, since the others share their places and move between them.
   */
  public Optional<ValueLocation> home() {
    return Optional.ofNullable(home);
  }

  /** Returns where the value is before an instruction runs, or nothing if it is optimized away. */
  public Optional<ValueLocation> locationAt(int pc) {
    return Optional.ofNullable(home != null ? home : locations.get(pc));
  }

  /** Returns whether a variable of a function is in scope there, even if another hides it. */
  public boolean isInScopeAt(int pc) {
    return scope.contains(pc);
  }

  @Override
  public String toString() {
    return name + " at " + declaration;
  }
}
