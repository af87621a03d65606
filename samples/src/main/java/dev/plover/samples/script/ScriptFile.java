package dev.plover.samples.script;

import dev.plover.api.script.GameScript;
import dev.plover.samples.cli.Host;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The script that a command works on, with the rules and the language that it is played in. */
final class ScriptFile {
  @Parameters(paramLabel = "FILE", description = "The game script.")
  Path path;

  @Option(
      names = "--classic",
      description = "Use the original rules: only pickup, open and interact, and no held items.")
  boolean classic;

  @Mixin TranslationOption translation;

  GameScript compile(Host host) {
    GameScript script = translation.compile(host, path);
    return classic ? script.classic() : script;
  }
}
