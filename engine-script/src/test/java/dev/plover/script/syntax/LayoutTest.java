package dev.plover.script.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.script.GameScript;
import dev.plover.script.Games;
import dev.plover.script.Scripts;
import dev.plover.script.grammar.GameScriptLexer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a script is laid out and saved, it is the same game. */
class LayoutTest {
  private static final String TEXT = Games.vault().text();

  static List<String> layouts() {
    return List.of(
        TEXT.replace('\n', ' '),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace('\n', '\r'),
        TEXT.replace("\n", " // remark\n\n"),
        TEXT.replace(";", "\t/* a * b */ ;\u00A0"),
        TEXT.replace(" {", "{").replace(": ", ":"),
        TEXT.replace(":", " :\n").replace("{", "\n{\n"),
        "\uFEFF" + TEXT.strip());
  }

  @ParameterizedTest(name = "layout {index}")
  @MethodSource("layouts")
  void layoutChangesNothing(String text) {
    GameScript script = Scripts.compile(Source.of("other.txt", text));
    GameScript usual = Scripts.compile(Games.vault());
    assertThat(script.start().snapshot()).isEqualTo(usual.start().snapshot());
    assertThat(script.toSvg()).isEqualTo(usual.toSvg());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
  void readsAccentsInAnyEncoding(String encoding) {
    String text =
        "level café { " + Games.BASICS + "room start_room { description: \"Größe €\"; } }";
    GameScript script =
        Scripts.compile(Source.decode("a.txt", text.getBytes(Charset.forName(encoding))));
    assertThat(script.name()).isEqualTo("café");
    assertThat(script.start().room().description()).isEqualTo("Größe €");
  }

  @Test
  void takesNamesInAnyAlphabetAndEitherFormOfAccent() {
    GameScript script =
        Games.basic(
            "room start_room { description: \"🗝\"; items: [鍵, cle\u0301] }"
                + "item 鍵 { description: \"\"; } item clé { description: \"\"; }");
    assertThat(Games.names(script.start().items())).containsExactly("鍵", "clé");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "flag",
        "on",
        "set",
        "clear",
        "give",
        "consume",
        "move",
        "lose",
        "has",
        "in",
        "not",
        "and",
        "or",
        "items",
        "description",
        "north",
        "show_items"
      })
  void wordsThatTheOriginalDoesNotReserveAreStillNames(String word) {
    GameScript script =
        Games.basic(
            """
            action W {}
            item W { description: ""; actions: W; secret_items: final_prize; }
            room start_room { description: ""; north: W; }
            room W { description: ""; items: [W] }
            """
                .replace("W", word));
    assertThat(script.solve().steps()).hasSize(2);
  }

  static Stream<String> keywordsSinceTheFirstRelease() {
    return IntStream.range(GameScriptLexer.TITLE, GameScriptLexer.NAME)
        .mapToObj(type -> GameScriptLexer.VOCABULARY.getLiteralName(type).replace("'", ""));
  }

  @ParameterizedTest
  @MethodSource("keywordsSinceTheFirstRelease")
  void aLaterKeywordStillNamesAnything(String word) {
    GameScript script =
        Games.basic(
            """
            flag W;
            action W { if W and not W or has W and in W {} if W { give final_prize; } clear W; set W; }
            item W { description: ""; actions: W; on W { if (W) { give final_prize; } set W; } }
            room start_room { description: ""; north: W; }
            room W { description: ""; items: [W] }
            """
                .replace("W", word));
    assertThat(script.solve().steps()).hasSize(3);
    assertThat(script.isBasic()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a\\\"b|a\"b",
        "a\\\\n|a\\n",
        "\\u00e9|é",
        "C:\\dir|C:\\dir",
        "ends in \\|ends in \\",
        "// /* kept|// /* kept"
      })
  void readsEscapesAndLeavesOtherBackslashes(String written, String read) {
    GameScript script = Games.basic("room start_room { description: \"" + written + "\"; }");
    assertThat(script.start().room().description()).isEqualTo(read);
  }
}
