package dev.plover.lc4.c;

import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.IncludeResolver;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** How to compile one file. Immutable. */
public final class CompileOptions {
  private boolean optimization = true;
  private boolean lineInfo;
  private boolean callsKept;
  private boolean lccMode;
  private boolean library;
  private boolean alone;
  private Map<String, String> macros = Map.of();
  private IncludeResolver includes = IncludeResolver.none();
  private IncludeResolver systemHeaders = IncludeResolver.none();

  private CompileOptions() {}

  public static CompileOptions defaults() {
    return new CompileOptions();
  }

  /** Returns the options that a compiler was built with. */
  public static CompileOptions of(CCompiler compiler) {
    if (compiler instanceof FileCompiler own) {
      return own.options();
    }
    throw new IllegalArgumentException("not a compiler from Lc4.compiler(): " + compiler);
  }

  private CompileOptions copy() {
    CompileOptions copy = new CompileOptions();
    copy.optimization = optimization;
    copy.lineInfo = lineInfo;
    copy.callsKept = callsKept;
    copy.lccMode = lccMode;
    copy.library = library;
    copy.alone = alone;
    copy.macros = macros;
    copy.includes = includes;
    copy.systemHeaders = systemHeaders;
    return copy;
  }

  public CompileOptions withOptimization(boolean on) {
    CompileOptions copy = copy();
    copy.optimization = on;
    return copy;
  }

  /** Sets whether to emit {@code .FILE} and {@code .LOC}, which changes no code. */
  public CompileOptions withLineInfo(boolean on) {
    CompileOptions copy = copy();
    copy.lineInfo = on;
    return copy;
  }

  /** Sets whether every call in the source stays a call, by lcc's convention alone. */
  public CompileOptions withCallsKept(boolean on) {
    CompileOptions copy = copy();
    copy.callsKept = on;
    return copy;
  }

  /** Sets whether {@code /} and {@code %} are a bare DIV and MOD, as lcc makes them. */
  public CompileOptions withLccMode(boolean on) {
    CompileOptions copy = copy();
    copy.lccMode = on;
    return copy;
  }

  /** Sets whether a program may replace the file's external functions with its own. */
  public CompileOptions withLibrary(boolean on) {
    CompileOptions copy = copy();
    copy.library = on;
    return copy;
  }

  /** Says that the assembly is for use as it stands, and not for the linker. */
  CompileOptions alone() {
    CompileOptions copy = copy();
    copy.alone = true;
    return copy;
  }

  public CompileOptions withMacro(String name, String value) {
    Map<String, String> more = new LinkedHashMap<>(macros);
    more.put(name, value);
    CompileOptions copy = copy();
    copy.macros = Collections.unmodifiableMap(more);
    return copy;
  }

  public CompileOptions withIncludes(IncludeResolver resolver) {
    CompileOptions copy = copy();
    copy.includes = resolver;
    return copy;
  }

  /** Sets what is asked for a file that the includes do not find. */
  public CompileOptions withSystemHeaders(IncludeResolver resolver) {
    CompileOptions copy = copy();
    copy.systemHeaders = resolver;
    return copy;
  }

  boolean optimization() {
    return optimization;
  }

  boolean lineInfo() {
    return lineInfo;
  }

  boolean callsKept() {
    return callsKept;
  }

  boolean lccMode() {
    return lccMode;
  }

  /** Returns whether PennSim is the likely assembler. */
  boolean forPennSim() {
    return alone && lccMode;
  }

  boolean library() {
    return library;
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
