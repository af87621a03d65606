package dev.plover.samples.lc4.session;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.InvalidInputException;
import dev.plover.api.lc4.CCompiler;
import dev.plover.api.lc4.CompiledC;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.SimulatorFiles;
import dev.plover.samples.cli.Workspace;
import dev.plover.samples.lc4.driver.SimFiles;
import dev.plover.samples.lc4.toolchain.CompilerOptions;
import dev.plover.samples.lc4.toolchain.ProgramFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * The files of a target. It links them, serves those that commands name, and watches all that the
 * last build has read.
 *
 * <p>A course's script assembles {@code X.asm}, which the student makes with {@code lcc X.c}. Where
 * that is due, a build that the window asked for compiles {@code X.c} in its place, and leaves the
 * file on disk alone. Any other build only reports the C file as changed.
 */
final class Project implements SimulatorFiles {
  /** A line record, or the comment in which Plover's compiler quotes a line of C. */
  private static final Pattern COMPILER_OUTPUT =
      Pattern.compile("^(\\h*\\.LOC\\h|; \\d+: .*[;{])", Pattern.MULTILINE);

  private final CompilerOptions compiler;
  private final SessionOutput output;
  private final WatchedFiles watched = new WatchedFiles();
  private final Workspace workspace;
  private final SimFiles disk;
  private final Map<String, byte[]> compiled = new HashMap<>();
  private BuildTarget target;
  private boolean compilesForScript;
  private boolean objectWasRead;

  Project(
      BuildTarget target,
      Workspace workingDirectory,
      CompilerOptions compiler,
      SessionOutput output) {
    this.target = target;
    this.compiler = compiler;
    this.output = output;
    workspace = workingDirectory.within(target.folder(), watched::addInput);
    disk = new SimFiles(workspace);
  }

  /** Forgets what the last build read and compiled. */
  void beginBuild(boolean compilesForScript) {
    this.compilesForScript = compilesForScript;
    watched.clear();
    compiled.clear();
  }

  /** Takes note that the user has run a script by hand, which a rebuild should then run. */
  void adoptScript(Path script) {
    if (target.files().isEmpty() && (target.script() == null || script.equals(target.script()))) {
      target = new BuildTarget(target.folder(), List.of(), script, List.of());
      beginBuild(/* compilesForScript= */ false);
    }
  }

  BuildTarget target() {
    return target;
  }

  Workspace workspace() {
    return workspace;
  }

  List<String> changedFiles() {
    return target.name().isEmpty() ? List.of() : watched.changed();
  }

  /** Returns whether {@code ld} has run since this was last asked. */
  boolean takeLoaded() {
    boolean loaded = objectWasRead;
    objectWasRead = false;
    return loaded;
  }

  /**
   * Links the target's files. If no option says how to compile C and no command could depend on it,
   * C is compiled so that every line and variable can be seen.
   */
  List<Program> link() {
    if (target.files().isEmpty()) {
      return List.of();
    }
    if (target.hasCommands()) {
      return link(builder -> builder);
    }
    if (!compiler.choosesCode()) {
      try {
        return link(builder -> builder.debug(true).optimize(false));
      } catch (InvalidInputException perhapsTooLarge) {
        // Optimized code may fit. Any other error is met again.
      }
    }
    return link(builder -> builder.debug(true));
  }

  private List<Program> link(UnaryOperator<CCompiler.Builder> settings) {
    return ProgramFiles.link(
        workspace,
        target.files(),
        () -> settings.apply(compiler.builder(workspace)).build(),
        target.needsMain());
  }

  @Override
  public Optional<byte[]> read(String name) {
    if (compiled.containsKey(name)) {
      return Optional.of(compiled.get(name));
    }
    watched.addInput(workspace.resolve(Workspace.pathOf(name)));
    Optional<byte[]> bytes = disk.read(name);
    objectWasRead |= name.endsWith(".obj") && bytes.isPresent();
    return name.endsWith(".asm") ? compileIfDue(name, bytes) : bytes;
  }

  @Override
  public OutputStream create(String name) {
    watched.addOutput(workspace.resolve(Workspace.pathOf(name)));
    return disk.create(name);
  }

  @Override
  public void writePicture(String name, Frame frame) {
    disk.writePicture(name, frame);
  }

  private Optional<byte[]> compileIfDue(String name, Optional<byte[]> assembly) {
    Path source = Workspace.pathOf(name.substring(0, name.length() - ".asm".length()) + ".c");
    if (!Files.isRegularFile(workspace.resolve(source))
        || !assembly.map(Project::isCompilerOutput).orElse(true)) {
      return assembly;
    }
    List<Path> inputs = withHeaders(workspace.resolve(source));
    inputs.forEach(watched::addInput);
    long assembledAt = workspace.resolve(Workspace.pathOf(name)).toFile().lastModified();
    List<Path> newer =
        inputs.stream().filter(input -> input.toFile().lastModified() > assembledAt).toList();
    // However fresh the assembly is, only a build for checking lets an overrun be found.
    if (newer.isEmpty() && !(compilesForScript && compiler.isChecked())) {
      return assembly;
    }
    if (!compilesForScript) {
      newer.forEach(watched::addChanged);
      return assembly;
    }
    String command = compiler.isChecked() ? "plover lcc --check" : "plover lcc -g";
    output.note("Compiling " + source + " as '" + command + "' does, in place of " + name);
    compiled.put(name, compile(source));
    return Optional.of(compiled.get(name));
  }

  private byte[] compile(Path source) {
    CCompiler lcc = compiler.builder(workspace).lccCompatible(true).debug(true).build();
    try {
      CompiledC result = lcc.compile(workspace.readSource(source));
      output.report(result.warnings());
      return result.assembly().text().getBytes(UTF_8);
    } catch (InvalidInputException e) {
      output.report(e.diagnostics());
      throw e;
    }
  }

  private static boolean isCompilerOutput(byte[] assembly) {
    return COMPILER_OUTPUT.matcher(new String(assembly, ISO_8859_1)).find();
  }

  private static List<Path> withHeaders(Path source) {
    List<Path> files = new ArrayList<>(List.of(source));
    try (DirectoryStream<Path> headers =
        Files.newDirectoryStream(source.resolveSibling(""), "*.h")) {
      headers.forEach(files::add);
    } catch (IOException | DirectoryIteratorException unlistable) {
      // The C file alone then decides.
    }
    return files;
  }
}
