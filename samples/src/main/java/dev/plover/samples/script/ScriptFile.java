package dev.plover.samples.script;

import dev.plover.api.script.GameScript;
import dev.plover.samples.cli.Host;
import dev.plover.script.Scripts;
import java.nio.file.Path;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The script that a command works on, and the rules that it is played by. */
final class ScriptFile {
  @Parameters(paramLabel = "FILE", description = "The game script.")
  Path path;

  @Option(
      names = "--classic",
      description = "Use the original rules: only pickup, open and interact, and no held items.")
  boolean classic;

  GameScript compile(Host host) {
    GameScript script = Scripts.compile(host.files().readSource(path));
    return classic ? script.classic() : script;
  }
}
