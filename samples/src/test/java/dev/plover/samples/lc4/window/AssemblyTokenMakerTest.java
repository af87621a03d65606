package dev.plover.samples.lc4.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.junit.jupiter.api.Test;

class AssemblyTokenMakerTest {
  @Test
  void tellsThePartsOfALineApart() {
    assertThat(tokens("LOOP add R1, R1, #-1 ; \"x\" ADD"))
        .containsEntry("LOOP", TokenTypes.IDENTIFIER)
        .containsEntry("add", TokenTypes.RESERVED_WORD)
        .containsEntry("#-1", TokenTypes.LITERAL_NUMBER_DECIMAL_INT)
        .containsEntry("; \"x\" ADD", TokenTypes.COMMENT_EOL);
    assertThat(tokens(".STRINGZ \"a;\\\"b\" xBEEF xylophone"))
        .containsEntry(".STRINGZ", TokenTypes.PREPROCESSOR)
        .containsEntry("\"a;\\\"b\"", TokenTypes.LITERAL_STRING_DOUBLE_QUOTE)
        .containsEntry("xBEEF", TokenTypes.LITERAL_NUMBER_DECIMAL_INT)
        .containsEntry("xylophone", TokenTypes.IDENTIFIER);
  }

  private static Map<String, Integer> tokens(String line) {
    Segment segment = new Segment(("\n" + line).toCharArray(), 1, line.length());
    Map<String, Integer> types = new HashMap<>();
    Token token = new AssemblyTokenMaker().getTokenList(segment, TokenTypes.NULL, 1);
    for (; token.isPaintable(); token = token.getNextToken()) {
      types.put(token.getLexeme(), token.getType());
    }
    return types;
  }
}
