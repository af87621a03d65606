package dev.plover.lc4.c;

import dev.plover.api.lc4.IncludeResolver;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * How to compile one file.
 *
 * @param lineInfo whether to emit {@code .FILE} and {@code .LOC}, which changes no code
 * @param callsKept whether every call in the source stays a call by lcc's convention
 * @param lccMode whether {@code /} and {@code %} are a bare DIV and MOD, as lcc makes them
 * @param systemHeaders asked for a file that {@code includes} does not find
 */
public record CompileOptions(
    boolean optimization,
    boolean lineInfo,
    boolean callsKept,
    boolean lccMode,
    Map<String, String> macros,
    IncludeResolver includes,
    IncludeResolver systemHeaders) {

  public static CompileOptions defaults() {
    IncludeResolver none = IncludeResolver.none();
    return new CompileOptions(true, false, false, false, Map.of(), none, none);
  }

  public CompileOptions withOptimization(boolean on) {
    return new CompileOptions(on, lineInfo, callsKept, lccMode, macros, includes, systemHeaders);
  }

  public CompileOptions withLineInfo(boolean on) {
    return new CompileOptions(
        optimization, on, callsKept, lccMode, macros, includes, systemHeaders);
  }

  public CompileOptions withCallsKept(boolean on) {
    return new CompileOptions(optimization, lineInfo, on, lccMode, macros, includes, systemHeaders);
  }

  public CompileOptions withLccMode(boolean on) {
    return new CompileOptions(
        optimization, lineInfo, callsKept, on, macros, includes, systemHeaders);
  }

  public CompileOptions withMacro(String name, String value) {
    Map<String, String> more = new LinkedHashMap<>(macros);
    more.put(name, value);
    return new CompileOptions(
        optimization,
        lineInfo,
        callsKept,
        lccMode,
        Collections.unmodifiableMap(more),
        includes,
        systemHeaders);
  }

  public CompileOptions withIncludes(IncludeResolver resolver) {
    return new CompileOptions(
        optimization, lineInfo, callsKept, lccMode, macros, resolver, systemHeaders);
  }

  public CompileOptions withSystemHeaders(IncludeResolver resolver) {
    return new CompileOptions(
        optimization, lineInfo, callsKept, lccMode, macros, includes, resolver);
  }
}
