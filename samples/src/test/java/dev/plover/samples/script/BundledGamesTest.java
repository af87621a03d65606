package dev.plover.samples.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays Cloak of Darkness and the Cave to their designs, by typed commands. */
class BundledGamesTest {
  private static final Path GAMES = Path.of("games");

  private static String play(String game, String commands) {
    return Run.withInput(GAMES, commands.replace(",", "\n"), "script", "play", game + ".txt").out();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "n|You have only just come in",
        "i|Player items: a velvet cloak",
        "drop cloak|This is no place to leave a good cloak.",
        "hang cloak|You cannot do that.",
        "s,read message|You see no such thing.",
        "w,hang the cloak on the hook,x hook|with a cloak hanging from it",
        "w,hang cloak,take cloak,hang cloak,score|You have 1 of 2 points.",
        "w,hang cloak,e,s,read message|You scored 2 of 2 points.",
        "w,drop cloak,e,s,read message|YOU HAVE WON. You scored 1 of 2",
        "w,drop cloak,get cloak,e,s|It is so dark",
        "s,n,s,n,s,grope,n,w,hang cloak,e,s,read message|YOU WON",
        "s,east,drop cloak,n,w,hang cloak,e,s,read message|YOU LOST"
      })
  void cloakKeepsToItsDesign(String commands, String expected) {
    assertThat(play("cloak", commands)).startsWith("Cloak of Darkness\nRain").contains(expected);
  }

  @Test
  void disturbingTheMessageIsCloaksOnlyDeadEnd() {
    Run check = Run.of(GAMES, "script", "check", "--strict", "cloak.txt");
    assertThat(check.status()).isEqualTo(1);
    assertThat(check.out()).isEqualTo("cloak.txt: winnable in 5 steps\n");
    assertThat(check.err())
        .containsOnlyOnce("warning")
        .contains("'disturbance'")
        .doesNotContain("note");
  }

  @Test
  void theCaveIsProvedFreeOfDeadEnds() {
    Run check = Run.of(GAMES, "script", "check", "--strict", "cave.txt");
    assertThat(check.err()).isEmpty();
    assertThat(check.status()).isZero();
  }

  @Test
  void theCaveIsWonByItsPuzzles() {
    String commands =
        "in,take lamp,take keys,out,s,s,s,down,unlock grate with keys,d,w,take cage,w,light lamp,"
            + "read writing,take rod,s,e,take bird,drop rod,take bird,take rod,crack,w,w,wave rod,w,"
            + "take diamonds,e,e,e,take gold,w,s,se,release bird,se,take silver,nw,n,"
            + "squeeze through the crack,w,n,xyzzy,drop gold,drop diamonds,score,drop silver";
    assertThat(play("cave", commands))
        .containsSubsequence(
            "The grate is locked.",
            "It is pitch dark.",
            "flutters out of reach",
            "You picked up the little bird.",
            "much too wide",
            "A bridge of crystal grows",
            "hisses at you",
            "drives it off",
            "You enter the well house.",
            "You have 20 of 30 points.",
            "YOU WON");
  }

  @Test
  void theLampRunsDown() {
    assertThat(play("cave", "in,take lamp,light lamp" + ",score".repeat(49) + ",light lamp"))
        .containsSubsequence("burning low", "goes out", "The wick is dry.");
  }
}
