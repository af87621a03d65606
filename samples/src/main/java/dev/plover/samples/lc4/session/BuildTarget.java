package dev.plover.samples.lc4.session;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a sitting debugs, and builds again on request.
 *
 * @param folder the folder that all names are relative to, as seen from the working directory
 * @param files the C, assembly and object files to link and load
 * @param script the script to carry out then
 * @param commands the commands to carry out last
 */
public record BuildTarget(
    Path folder, List<Path> files, @Nullable Path script, List<String> commands) {
  /** Returns a target of files that lie in one folder, as a file chooser gives them. */
  public static BuildTarget ofFiles(List<Path> files) {
    return new BuildTarget(
        folderOf(files.get(0)), files.stream().map(Path::getFileName).toList(), null, List.of());
  }

  /** Returns the target of a script whose commands name the files beside it. */
  public static BuildTarget ofScript(Path script) {
    return new BuildTarget(folderOf(script), List.of(), script.getFileName(), List.of());
  }

  private static Path folderOf(Path file) {
    return file.resolveSibling("");
  }

  /** Returns whether C must have a {@code main}. Commands may mean only to call its functions. */
  public boolean needsMain() {
    return !hasCommands();
  }

  boolean hasCommands() {
    return script != null || !commands.isEmpty();
  }

  /** Returns the names of the files and the script, or "" if there is nothing to build. */
  String name() {
    return Stream.concat(files.stream(), Stream.ofNullable(script))
        .map(Path::toString)
        .collect(Collectors.joining(" "));
  }
}
