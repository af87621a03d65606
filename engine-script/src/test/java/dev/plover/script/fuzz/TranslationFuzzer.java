package dev.plover.script.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.script.GameScript;
import dev.plover.api.script.ScriptWorld;
import dev.plover.api.script.Status;
import dev.plover.script.Games;
import dev.plover.script.Scripts;

/** Reads any bytes as a translation, and then as commands typed into the game. */
public final class TranslationFuzzer {
  private static final GameScript VAULT = Scripts.compile(Games.vault());
  private static final int COMMANDS = 10;

  private TranslationFuzzer() {}

  public static void fuzzerTestOneInput(byte[] data) {
    GameScript script;
    try {
      script = VAULT.withTranslation(Source.decode("fuzz.po", data));
    } catch (InvalidInputException refused) {
      script = VAULT;
    }
    ScriptWorld world = script.start();
    for (String line : new String(data, UTF_8).lines().limit(COMMANDS).toList()) {
      world.menu().interpret(line).choice().ifPresent(world::choose);
    }
    if (world.status() == Status.PLAYING) {
      assertThat(world.choose(Iterables.getLast(world.choices()))).isNotEmpty();
    }
    assertThat(world.toText(80, 30)).contains("X");
    assertThat(VAULT.start().resume(world.snapshot())).isEmpty();
  }
}
