package dev.plover.lc4.c;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.CompiledC;
import dev.plover.api.lc4.IncludeResolver;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.isa.Region;
import java.util.ArrayList;
import java.util.List;

/** Compiles a file by itself, to assembly that is meant to follow a library's. */
public final class FileCompiler implements CCompiler {
  /**
   * The code that frames must leave room for: more than any course's library has been seen to take.
   */
  private static final int LIBRARY_WORDS = 512;

  private final CompileOptions options;

  private FileCompiler(CompileOptions options) {
    this.options = options;
  }

  public static Builder builder(IncludeResolver systemHeaders) {
    return new CompilerBuilder(CompileOptions.defaults().withSystemHeaders(systemHeaders));
  }

  CompileOptions options() {
    return options;
  }

  @Override
  public CompiledC compile(Source source) {
    Fallback fallback = new Fallback(options.alone());
    CompiledUnit unit;
    do {
      unit = new Compilation().compile(source, fallback.options());
    } while (fallback.shouldRetry(
        List.of(unit),
        unit.alignedCodeWords() + LIBRARY_WORDS - MemoryMap.CODE_SIZE,
        unit.words(false) - (Region.USER_DATA.end() - Region.USER_DATA.start())));
    checkFit(unit, Region.USER_CODE, unit.alignedCodeWords());
    checkFit(unit, Region.USER_DATA, unit.words(false));
    List<Diagnostic> warnings = new ArrayList<>(unit.warnings());
    fallback.note(source.name()).ifPresent(warnings::add);
    String name = source.name();
    String stem =
        name.endsWith(".c") || name.endsWith(".C") ? name.substring(0, name.length() - 2) : name;
    return new CompiledFile(
        Source.of(stem + ".asm", unit.assembly()),
        (int) unit.words(true),
        (int) unit.words(false),
        List.copyOf(warnings));
  }

  private static void checkFit(CompiledUnit unit, Region region, long words) {
    int room = region.end() - region.start();
    if (words > room) {
      List<Overflow.Item> items = new ArrayList<>();
      for (Piece piece : unit.pieces()) {
        if (piece.code() == (region == Region.USER_CODE)) {
          items.add(new Overflow.Item(piece.name(), unit.source().name(), piece.words()));
        }
      }
      throw InvalidInputException.of(List.of(Overflow.error(region, room, words - room, items)));
    }
  }

  private record CompiledFile(
      Source assembly, int codeWords, int dataWords, List<Diagnostic> warnings)
      implements CompiledC {}

  private static final class CompilerBuilder implements Builder {
    private CompileOptions options;

    CompilerBuilder(CompileOptions options) {
      this.options = options;
    }

    @Override
    public Builder optimize(boolean on) {
      options = options.withOptimization(on);
      return this;
    }

    @Override
    public Builder debug(boolean on) {
      options = options.withLineInfo(on).withCallsKept(on);
      return this;
    }

    @Override
    public Builder checked(boolean on) {
      options = options.withChecks(on);
      return this;
    }

    @Override
    public Builder guardWords(boolean on) {
      options = options.withGuards(on);
      return this;
    }

    @Override
    public Builder lccCompatible(boolean on) {
      options = options.withLccMode(on);
      return this;
    }

    @Override
    public Builder define(String name, String value) {
      checkArgument(
          !name.isEmpty()
              && Character.isJavaIdentifierStart(name.charAt(0))
              && (name + value).indexOf('\n') < 0,
          "a macro needs a name and a value of one line, not '%s' and '%s'",
          name,
          value);
      options = options.withMacro(name, requireNonNull(value, "value"));
      return this;
    }

    @Override
    public Builder includes(IncludeResolver resolver) {
      options = options.withIncludes(requireNonNull(resolver, "resolver"));
      return this;
    }

    @Override
    public Builder warnings(String... flags) {
      CompileOptions changed = options;
      for (String flag : flags) {
        changed = changed.withWarningOption(flag);
      }
      options = changed;
      return this;
    }

    @Override
    public CCompiler build() {
      return new FileCompiler(options);
    }
  }
}
