package dev.plover.samples.script;

import dev.plover.api.script.GameScript;
import dev.plover.samples.cli.Host;
import dev.plover.script.Scripts;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The language in which a command shows a game. */
final class TranslationOption {
  @Option(
      names = "--translation",
      paramLabel = "FILE",
      description = "Use the texts of a gettext .po file, made from what extract writes.")
  @Nullable Path po;

  GameScript compile(Host host, Path file) {
    GameScript script = Scripts.compile(host.files().readSource(file));
    return po == null ? script : script.withTranslation(host.files().readSource(po));
  }
}
