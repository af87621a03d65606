package dev.plover.api.lc4;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plover.api.Source;
import java.util.Locale;

/**
 * One file of a program, for {@link Linker#linkFiles}: C, assembly or an object file. Immutable.
 *
 * @since 0.2.0
 */
public final class ProgramFile {
  /** What a file holds. */
  public enum Kind {
    /** C source, named {@code .c}. */
    C,
    /** Assembly source, named anything else. */
    ASSEMBLY,
    /** Code and data in PennSim's format, named {@code .obj}. */
    OBJECT;

    /** Returns the kind that a file's name stands for, whatever its letter case. */
    public static Kind of(String name) {
      String lowerCase = name.toLowerCase(Locale.ROOT);
      return lowerCase.endsWith(".c") ? C : lowerCase.endsWith(".obj") ? OBJECT : ASSEMBLY;
    }
  }

  private final String name;
  private final byte[] bytes;

  private ProgramFile(String name, byte[] bytes) {
    this.name = requireNonNull(name, "name");
    this.bytes = bytes;
  }

  /** Returns a file with a copy of these bytes. Its name decides its {@link Kind}. */
  public static ProgramFile of(String name, byte[] bytes) {
    return new ProgramFile(name, bytes.clone());
  }

  /** Returns a file of C or assembly that holds this source, in UTF-8. */
  public static ProgramFile of(Source source) {
    return new ProgramFile(source.name(), source.text().getBytes(UTF_8));
  }

  /** Returns the name, which appears in diagnostics and line records. */
  public String name() {
    return name;
  }

  /** Returns what the name says that the file holds. */
  public Kind kind() {
    return Kind.of(name);
  }

  /** Returns a copy of the content. */
  public byte[] toBytes() {
    return bytes.clone();
  }

  @Override
  public String toString() {
    return name;
  }
}
