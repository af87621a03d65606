package dev.plover.samples.lc4.session;

import dev.plover.api.Diagnostic;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.api.lc4.Program;
import dev.plover.samples.cli.UsageException;
import dev.plover.samples.cli.Workspace;
import dev.plover.samples.lc4.display.KeyQueue;
import dev.plover.samples.lc4.driver.KeySource;
import dev.plover.samples.lc4.driver.SimulatorOptions;
import dev.plover.samples.lc4.session.DebugView.LogKind;
import dev.plover.samples.lc4.toolchain.CompilerOptions;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A simulator with the project that it debugs: builds that, loads it and takes commands for it. */
final class Workbench {
  private static final Pattern SCRIPT_COMMAND =
      Pattern.compile("\\s*script\\s+(?:\"([^\"]+)\"|(\\S+))\\s*", Pattern.CASE_INSENSITIVE);

  private final Workspace workingDirectory;
  private final SimulatorOptions options;
  private final CompilerOptions compiler;
  private final SessionOutput output;
  private final KeySource keys;
  private final BooleanSupplier keysMayCome;
  private final DebugView view;
  private final Presenter presenter;
  private final SavedBreakpoints breakpoints = new SavedBreakpoints();
  private Project project;
  private Lc4Simulator simulator;
  private int builds;
  private boolean busy;
  private boolean unshown;
  private boolean lacksProgram;
  private @Nullable Runnable afterLoading;

  /** Whether a build that the window asked for has yet to load its program. */
  private boolean loading;

  /**
   * Makes the first build.
   *
   * @throws InvalidInputException if it fails, and no line of a file is to blame
   */
  Workbench(
      Workspace workingDirectory,
      SimulatorOptions options,
      CompilerOptions compiler,
      BuildTarget target,
      SessionOutput output,
      KeySource keys,
      BooleanSupplier keysMayCome,
      DebugView view) {
    this.workingDirectory = workingDirectory;
    this.options = options;
    this.compiler = compiler;
    this.output = output;
    this.keys = keys;
    this.keysMayCome = keysMayCome;
    this.view = view;
    presenter = new Presenter(view, output);
    project = new Project(target, workingDirectory, compiler, output);
    simulator = newSimulator(project);
    try {
      load();
    } catch (InvalidInputException e) {
      if (e.diagnostics().stream().allMatch(diagnostic -> diagnostic.line() == 0)) {
        throw e;
      }
      lacksProgram = true;
      fail(e.diagnostics());
    }
  }

  Lc4Simulator simulator() {
    return simulator;
  }

  Presenter presenter() {
    return presenter;
  }

  KeyQueue keys() {
    return output.keys();
  }

  Workspace workspace() {
    return project.workspace();
  }

  /** Returns whether commands are queued or running. */
  boolean isBusy() {
    return busy;
  }

  /** Returns how many builds have been begun. */
  int builds() {
    return builds;
  }

  /** See {@link SimSession#lacksProgram}. */
  boolean lacksProgram() {
    return lacksProgram;
  }

  /** Queues a line as the user typed it. */
  void submit(String line) {
    if (line.isBlank()) {
      return;
    }
    view.log(LogKind.COMMAND, line);
    Matcher script = SCRIPT_COMMAND.matcher(line);
    if (script.matches() && !busy) {
      adoptScript(Objects.requireNonNullElse(script.group(1), script.group(2)));
    }
    simulator.submit(line);
    busy = true;
  }

  private void adoptScript(String name) {
    try {
      if (Files.isRegularFile(workspace().resolve(Path.of(name)))) {
        project.adoptScript(Path.of(name));
        presenter.forgetProblems();
        showTarget();
      }
    } catch (InvalidPathException noSuchFile) {
      // The command says so.
    }
  }

  /** Puts away what was being debugged, with its breakpoints, and builds another target. */
  void open(BuildTarget target) {
    simulator.close();
    breakpoints.clear();
    project = new Project(target, workingDirectory, compiler, output);
    simulator = newSimulator(project);
    build();
  }

  /** Builds the target again, and keeps the breakpoints. */
  void rebuild() {
    if (project.target().name().isEmpty()) {
      view.showRefusal("There is nothing to rebuild: open files or a script first");
      return;
    }
    simulator.interrupt();
    breakpoints.save(simulator.debugger(), presenter.sources());
    simulator.submit("reset");
    simulator.run(1);
    build();
  }

  boolean isChecked() {
    return options.machine().isChecked();
  }

  /** Builds the target again for a new machine, which does or does not look for mistakes. */
  void setChecked(boolean checked) {
    options.machine().setChecked(checked);
    compiler.checked(checked);
    breakpoints.save(simulator.debugger(), presenter.sources());
    simulator.close();
    simulator = newSimulator(project);
    build();
  }

  private void build() {
    builds++;
    loading = true;
    clearDevices();
    view.showProgress(new MachineState(simulator.debugger().machine()), "Building");
    presenter.forgetProblems();
    project.beginBuild(/* compilesForScript= */ true);
    try {
      load();
      lacksProgram = false;
    } catch (InvalidInputException e) {
      fail(e.diagnostics());
    } catch (UsageException e) {
      output.note(String.valueOf(e.getMessage()));
      fail(List.of());
    }
  }

  private void load() {
    BuildTarget target = project.target();
    showTarget();
    presenter.programChanged(/* failed= */ false);
    busy = true;
    Source script = target.script() == null ? null : workspace().readSource(target.script());
    for (Program program : project.link()) {
      output.report(program.warnings());
      simulator.debugger().machine().load(program);
    }
    if (!target.files().isEmpty()) {
      finishLoading();
    }
    if (script != null) {
      simulator.submit(script);
    }
    target.commands().forEach(this::submit);
  }

  private void fail(List<Diagnostic> errors) {
    output.report(errors);
    loading = false;
    presenter.programChanged(/* failed= */ true);
  }

  /** Empties the console, and drops the keys that the last run did not take. */
  void clearDevices() {
    output.console().flush();
    view.clearConsole();
    output.keys().take(0);
  }

  /**
   * Returns how much of a budget the next slice may have. A script that is loading goes a line at a
   * time, so that it stops at an error and has its breakpoints back before it runs the program.
   */
  long limit(long budget) {
    return loading ? 1 : budget;
  }

  void sliceEnded() {
    if (loading && (output.hasErrors() || simulator.debugger().machine().instructions() > 0)) {
      afterLoading = null;
      finishLoading();
    }
  }

  private void finishLoading() {
    if (loading && output.hasErrors()) {
      // The rest of the script would load the object files of an earlier build.
      simulator.interrupt();
      project.takeLoaded();
      fail(List.of());
    } else if (loading) {
      loading = false;
      breakpoints.restore(simulator, output::note);
    }
  }

  void commandsEnded() {
    finishLoading();
    busy = false;
    unshown = true;
    if (project.takeLoaded()) {
      presenter.programChanged(/* failed= */ false);
    }
  }

  /** Returns whether commands have ended since the window was last brought up to date. */
  boolean hasUnshownStop() {
    return unshown;
  }

  void showStop() {
    unshown = false;
    presenter.showStop(simulator);
    checkFiles();
    Runnable next = afterLoading;
    afterLoading = null;
    if (next != null) {
      next.run();
    }
  }

  /** Runs an action now or, if a script is still loading, when it has. Only the last one waits. */
  void whenLoaded(Runnable action) {
    if (loading) {
      afterLoading = action;
    } else {
      action.run();
    }
  }

  void checkFiles() {
    view.showChangedFiles(project.changedFiles());
  }

  private void showTarget() {
    view.showTarget(project.target().name(), workspace().resolve(Path.of("")));
  }

  private Lc4Simulator newSimulator(Project files) {
    return options
        .builder(files, !files.target().files().isEmpty(), output.console(), keys)
        .output(output::reply)
        .notes(output::note)
        .diagnostics(output::report)
        .keysMayCome(keysMayCome)
        .pauses(presenter::paused)
        .onGoto(presenter::goTo)
        .onClear(view::clearLog)
        .build();
  }
}
