package dev.plover.lc4.c;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.IncludeResolver;
import dev.plover.lc4.c.report.WarningOptions;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** How to compile one file. Immutable. */
public final class CompileOptions {
  private enum CompileFlag {
    UNOPTIMIZED,
    LINE_INFO,
    CALLS_KEPT,
    LCC,
    LIBRARY,
    ALONE,
    CHECKED,
    UNGUARDED
  }

  private final Set<CompileFlag> flags;
  private final Map<String, String> macros;
  private final IncludeResolver includes;
  private final IncludeResolver systemHeaders;
  private final WarningOptions warnings;
  private final Set<String> optimized;

  private CompileOptions(
      Set<CompileFlag> flags,
      Map<String, String> macros,
      IncludeResolver includes,
      IncludeResolver systemHeaders,
      WarningOptions warnings,
      Set<String> optimized) {
    this.optimized = optimized;
    this.flags = flags;
    this.macros = macros;
    this.includes = includes;
    this.systemHeaders = systemHeaders;
    this.warnings = warnings;
  }

  public static CompileOptions defaults() {
    IncludeResolver none = (name, angled, includer) -> Optional.empty();
    return new CompileOptions(Set.of(), Map.of(), none, none, WarningOptions.DEFAULT, Set.of());
  }

  /** Returns the options that a compiler was built with. */
  public static CompileOptions of(CCompiler compiler) {
    checkArgument(
        compiler instanceof FileCompiler, "not a compiler from Lc4.compiler(): %s", compiler);
    return ((FileCompiler) compiler).options();
  }

  private CompileOptions with(CompileFlag flag, boolean on) {
    Set<CompileFlag> changed = new HashSet<>(flags);
    if (on) {
      changed.add(flag);
    } else {
      changed.remove(flag);
    }
    return new CompileOptions(changed, macros, includes, systemHeaders, warnings, optimized);
  }

  public CompileOptions withOptimization(boolean on) {
    return with(CompileFlag.UNOPTIMIZED, !on);
  }

  /** Sets whether to emit {@code .FILE} and {@code .LOC}, which changes no code. */
  public CompileOptions withLineInfo(boolean on) {
    return with(CompileFlag.LINE_INFO, on);
  }

  /** Sets whether every call in the source stays a call, by lcc's convention alone. */
  public CompileOptions withCallsKept(boolean on) {
    return with(CompileFlag.CALLS_KEPT, on);
  }

  /** Sets whether {@code /} and {@code %} are a bare DIV and MOD, as lcc makes them. */
  public CompileOptions withLccMode(boolean on) {
    return with(CompileFlag.LCC, on);
  }

  /** Sets whether a program may replace the file's external functions with its own. */
  public CompileOptions withLibrary(boolean on) {
    return with(CompileFlag.LIBRARY, on);
  }

  /** Sets whether the code is built for the run-time checks. */
  public CompileOptions withChecks(boolean on) {
    return with(CompileFlag.CHECKED, on);
  }

  /** Sets whether a build for checking has guard words between static objects. */
  CompileOptions withGuards(boolean on) {
    return with(CompileFlag.UNGUARDED, !on);
  }

  /** Sets the functions that are optimized, to save memory, where frames are preferred. */
  CompileOptions withOptimized(Set<String> functions) {
    return new CompileOptions(
        flags, macros, includes, systemHeaders, warnings, Set.copyOf(functions));
  }

  /** Says that the assembly is for use as it stands, and not for the linker. */
  CompileOptions alone() {
    return with(CompileFlag.ALONE, true);
  }

  public CompileOptions withMacro(String name, String value) {
    Map<String, String> more = new LinkedHashMap<>(macros);
    more.put(name, value);
    return new CompileOptions(
        flags, Collections.unmodifiableMap(more), includes, systemHeaders, warnings, optimized);
  }

  public CompileOptions withIncludes(IncludeResolver resolver) {
    return new CompileOptions(flags, macros, resolver, systemHeaders, warnings, optimized);
  }

  /** Sets what is asked for a file that the includes do not find. */
  public CompileOptions withSystemHeaders(IncludeResolver resolver) {
    return new CompileOptions(flags, macros, includes, resolver, warnings, optimized);
  }

  /** Applies one of gcc's warning options, such as {@code -Wno-format}. */
  CompileOptions withWarningOption(String option) {
    return new CompileOptions(
        flags, macros, includes, systemHeaders, warnings.with(option), optimized);
  }

  /** Returns which warnings are wanted. Nobody can act on those about the library. */
  public WarningOptions warnings() {
    return library() ? WarningOptions.NONE : warnings;
  }

  boolean optimization() {
    return !flags.contains(CompileFlag.UNOPTIMIZED);
  }

  boolean lineInfo() {
    return flags.contains(CompileFlag.LINE_INFO);
  }

  boolean callsKept() {
    return flags.contains(CompileFlag.CALLS_KEPT) || checked();
  }

  boolean checked() {
    return flags.contains(CompileFlag.CHECKED);
  }

  boolean guarded() {
    return checked() && !flags.contains(CompileFlag.UNGUARDED);
  }

  /** Returns whether lcc's frames are wanted, for the checks or because the course teaches them. */
  boolean prefersFrames() {
    return checked() || (lccMode() && callsKept());
  }

  boolean optimizes(String function) {
    return optimization() && (!prefersFrames() || optimized.contains(function));
  }

  public boolean lccMode() {
    return flags.contains(CompileFlag.LCC);
  }

  /** Returns whether PennSim is the likely assembler. */
  boolean forPennSim() {
    return flags.contains(CompileFlag.ALONE) && lccMode();
  }

  boolean library() {
    return flags.contains(CompileFlag.LIBRARY);
  }

  Map<String, String> macros() {
    return macros;
  }

  IncludeResolver includes() {
    return includes;
  }

  IncludeResolver systemHeaders() {
    return systemHeaders;
  }
}
