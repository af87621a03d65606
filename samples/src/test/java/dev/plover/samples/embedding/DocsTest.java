package dev.plover.samples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the Java in the README and the docs, and follows their links. */
class DocsTest {
  private static final Pattern JAVA = Pattern.compile("(?s)```java\n(.*?)```");
  private static final Pattern PRINTS = Pattern.compile("// prints (.*)");
  private static final Pattern LINK = Pattern.compile("]\\(([^):#]+)[^):]*\\)");
  private static final String PAGE_CLASS =
      """
      import dev.plover.api.*;
      import dev.plover.api.lc4.*;
      import dev.plover.api.lc4.grading.*;
      import dev.plover.api.maze.*;
      import dev.plover.api.rooms.*;
      import dev.plover.api.script.*;
      import dev.plover.lc4.Lc4;
      import dev.plover.maze.Mazes;
      import dev.plover.rooms.Rooms;
      import dev.plover.script.Scripts;
      import java.util.*;
      import java.util.concurrent.*;

      public class Page implements Runnable {
        %s
        public void run() {
          %s
        }
      }
      """;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      return Stream.concat(Stream.of(Path.of("../README.md")), docs.sorted())
          .filter(path -> path.toString().endsWith(".md"))
          .toList();
    }
  }

  static Stream<Path> pagesWithJava() throws IOException {
    return pages().stream().filter(page -> !found(JAVA, page).isEmpty());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Path page) {
    assertThat(found(LINK, page))
        .allSatisfy(link -> assertThat(page.resolveSibling(link)).exists());
  }

  @ParameterizedTest
  @MethodSource("pagesWithJava")
  void javaRunsAndPrintsWhatItsCommentsSay(Path page, @TempDir Path folder) throws Exception {
    StringBuilder members = new StringBuilder();
    StringBuilder statements = new StringBuilder();
    found(JAVA, page)
        .forEach(code -> (code.startsWith("static ") ? members : statements).append(code));
    Path source =
        Files.writeString(folder.resolve("Page.java"), PAGE_CLASS.formatted(members, statements));

    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    ToolProvider.getSystemJavaCompiler()
        .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", source.toString());
    assertThat(errors.toString(StandardCharsets.UTF_8)).isEmpty();

    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      Runnable code = (Runnable) loader.loadClass("Page").getConstructor().newInstance();
      assertThat(Printed.by(args -> code.run()).lines()).containsAll(found(PRINTS, page));
    }
  }

  private static List<String> found(Pattern pattern, Path page) {
    try {
      return pattern
          .matcher(Files.readString(page))
          .results()
          .map(match -> match.group(1))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
