package dev.plover.samples.lc4.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.plover.samples.Run;
import dev.plover.samples.cli.Host;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class GradeCommandTest {
  @TempDir Path directory;

  @BeforeEach
  void export() {
    assertThat(Run.of(directory, "wordle", "export", "--homework", "hw").status()).isZero();
  }

  private Run grade(String... args) {
    return Run.of(
        directory,
        Stream.concat(Stream.of("lc4", "grade", "hw/tests.yaml"), Stream.of(args))
            .toArray(String[]::new));
  }

  private String solution(String file) throws IOException {
    return Files.readString(directory.resolve("hw/solution").resolve(file));
  }

  private void write(String path, String text) throws IOException {
    MoreFiles.createParentDirectories(directory.resolve(path));
    Files.writeString(directory.resolve(path), text);
  }

  private void zip(String name, Map<String, String> entries) throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(directory.resolve(name)))) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void gradesAClassWhateverItHandedIn() throws IOException {
    zip(
        "=ada.zip",
        Map.of(
            "./hw6/WORDLE.C",
            solution("Wordle.c"),
            "hw6\\os.asm",
            solution("os.asm"),
            "__MACOSX/hw6/os.asm",
            "\0",
            "../os.asm",
            ""));
    zip("bomb.zip", Map.of("Wordle.c", " ".repeat(20 << 20), "os.asm", solution("os.asm")));
    write("cy/Wordle.c", solution("Wordle.c"));
    Files.createSymbolicLink(directory.resolve("cy/os.asm"), Path.of("../hw/solution/os.asm"));
    Files.createSymbolicLink(directory.resolve("cy/more"), Path.of("../hw/solution"));
    write("di/Wordle.c", "#include \"../hw/solution/Wordle.c\"");
    write("ed.zip", "not a zip file");

    Run run = grade("=ada.zip", "bomb.zip", "cy/", "di", "ed.zip", "gone", "--csv", "marks.csv");

    assertThat(run.status()).isZero();
    assertThat(directory.resolve("marks.csv"))
        .hasContent(
            """
            submission,TRAP_PUTS,TRAP_DRAW_SQUARE,toupper,str_equals,update_status,check_win,clipping,total
            '=ada,25,75,10,20,35,10,20,195
            bomb,25,75,0,0,0,0,20,120
            cy,0,0,10,20,35,10,0,75
            di,0,0,0,0,0,0,0,0
            ed,0,0,0,0,0,0,0,0
            gone,0,0,0,0,0,0,0,0
            """);
    assertThat(run.out()).hasLineCount(7).containsPattern("\ncy +0 +0 +10 +20 +35 +10 +0 +75\n");
    assertThat(run.err())
        .contains(
            "bomb: Wordle.c was not graded: the file is over the limit",
            "cy: os.asm was not graded: it is a link",
            "ed: The submission was not graded: it is neither",
            "gone: ");
  }

  @Test
  void writesFeedbackWithPicturesUnderNamesThatDiffer() throws IOException {
    write("a/hw/os.asm", solution("os.asm").replace("ADD R2, R2, #-1\n  ADD R5", "ADD R5"));
    write("b/hw/os.asm", solution("os.asm"));

    assertThat(grade("a/hw", "b/hw", "--feedback", "out").status()).isZero();

    assertThat(Files.readString(directory.resolve("out/a_hw.txt")))
        .contains(
            "column 32 of row 2",
            " os.asm -e 'call TRAP x0A(14, 2, 18, 0x2EE1)'",
            "a tile: a_hw-4-expected.png a_hw-4-actual.png")
        .doesNotContain("0x7F60");
    assertThat(
            PictureFrame.decode(Files.readAllBytes(directory.resolve("out/a_hw-4-expected.png")))
                .pixel(32, 2))
        .isZero();
    assertThat(
            PictureFrame.decode(Files.readAllBytes(directory.resolve("out/a_hw-4-actual.png")))
                .pixel(32, 2))
        .isEqualTo(0x2EE1);
    assertThat(Files.readString(directory.resolve("out/b_hw.txt"))).contains("120 / 195");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aStudentRunsTheVisibleTestsAndReplaysAFailure() throws IOException {
    write("hw/skeleton/Wordle.c", solution("Wordle.c").replace("c <= 'z'", "c < 'z'"));
    MoreFiles.deleteRecursively(
        directory.resolve("hw/solution"), RecursiveDeleteOption.ALLOW_INSECURE);

    Run run = grade("hw/skeleton", "--visible");

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .contains("Called toupper(122).", "to be 90 ('Z'), but it was 122 ('z')")
        .doesNotContain("hidden");
    assertThat(replay(run, "toupper").out()).contains("toupper(122) = 'z'");
    assertThat(replay(run, "TRAP x08").status()).isZero();
    assertThat(grade("hw/skeleton").err())
        .contains("tests.yaml:11:11: error: there is no such folder");
  }

  private Run replay(Run graded, String call) {
    String line =
        graded
            .out()
            .lines()
            .filter(each -> each.contains("'call " + call))
            .findFirst()
            .orElseThrow();
    List<String> words =
        new ArrayList<>(
            Splitter.on(' ')
                .splitToList(line.substring(line.indexOf("lc4 sim"), line.indexOf(" '"))));
    words.add(line.substring(line.indexOf('\'') + 1, line.length() - 1));
    words.add("--strict");
    return Run.of(directory, words.toArray(String[]::new));
  }

  @Test
  void aSubmissionThatTakesTooLongGetsAReason() throws IOException {
    write(
        "slow.yaml",
        "hand-in: p.asm\nmax-steps: 99999999999\nparts: [{name: p, points: 1, tests: [{name: t, program: true, expect: {result: 0}}]}]");
    write("endless/p.asm", "LOOP BRnzp LOOP\nJMP LOOP");
    write("quick/p.asm", "CONST R0, #0\nTRAP x25");

    Run run = Run.of(directory, "lc4", "grade", "slow.yaml", "endless", "quick", "--timeout", "1");

    assertThat(run.out()).containsPattern("endless +0 +0\nquick +1 +1");
    assertThat(run.err()).contains("endless: The submission was not graded: it took more than 1 s");
  }

  @Test
  void refusesOptionsThatDoNotGoTogether() {
    assertThat(grade().status()).isEqualTo(2);
    assertThat(grade("a", "b", "--json", "r.json").err()).contains("--json takes one submission");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theAutograderRunsInGradescopesLayout() throws IOException, InterruptedException {
    StaffFolder staff =
        new StaffFolder(
            Host.piped(
                    InputStream.nullInputStream(),
                    OutputStream.nullOutputStream(),
                    OutputStream.nullOutputStream(),
                    directory)
                .files(),
            Path.of("hw/tests.yaml"),
            /* localPaths= */ false);
    TestsFile.read(staff.tests(), staff, /* visibleOnly= */ false);
    Files.write(directory.resolve("autograder.zip"), AutograderZip.of(jarOfThisClassPath(), staff));
    Path root = directory.resolve("autograder");
    extract(directory.resolve("autograder.zip"), root.resolve("source"));
    Files.copy(
        root.resolve("source/run_autograder"),
        root.resolve("run_autograder"),
        StandardCopyOption.COPY_ATTRIBUTES);
    write("autograder/submission/Wordle.c", solution("Wordle.c").replace("c >= 'a'", "c >= 96"));
    write("autograder/submission/os.asm", solution("os.asm"));
    MoreFiles.deleteRecursively(directory.resolve("hw"), RecursiveDeleteOption.ALLOW_INSECURE);

    ProcessBuilder command =
        new ProcessBuilder(root.resolve("run_autograder").toString()).directory(root.toFile());
    command
        .environment()
        .merge("PATH", System.getProperty("java.home") + "/bin", (path, java) -> java + ":" + path);
    Process process = command.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).as(output).isZero();
    assertThat(root.resolve("source/setup.sh")).isExecutable();
    JsonNode results = new ObjectMapper().readTree(root.resolve("results/results.json").toFile());
    assertThat(results.get("score").asDouble()).isEqualTo(190);
    assertThat(results.get("tests"))
        .filteredOn(test -> test.get("status").asText().equals("failed"))
        .singleElement()
        .satisfies(
            test -> {
              assertThat(test.get("name").asText()).isEqualTo("toupper: the ends of the alphabet");
              assertThat(test.get("visibility").asText()).isEqualTo("hidden");
              assertThat(test.get("max_score").asDouble()).isEqualTo(5);
              assertThat(test.get("output").asText()).contains("Called toupper(96)");
            });
  }

  /** Stands for plover.jar, which is built after the tests. */
  private Path jarOfThisClassPath() throws IOException {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(Attributes.Name.MAIN_CLASS, "dev.plover.samples.Plover");
    attributes.put(
        Attributes.Name.CLASS_PATH,
        Splitter.on(File.pathSeparator)
            .omitEmptyStrings()
            .splitToStream(System.getProperty("java.class.path"))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(joining(" ")));
    Path jar = directory.resolve("plover.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }

  private static void extract(Path file, Path folder) throws IOException {
    try (FileSystem zip =
            FileSystems.newFileSystem(file, Map.of("enablePosixFileAttributes", "true"));
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path target = folder.resolve(entry.toString().substring(1));
        MoreFiles.createParentDirectories(target);
        Files.setPosixFilePermissions(
            Files.copy(entry, target), Files.getPosixFilePermissions(entry));
      }
    }
  }
}
