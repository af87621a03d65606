package dev.plover.samples.lc4.window;

import com.google.common.base.Splitter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.AbstractTokenMaker;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenMap;
import org.fife.ui.rsyntaxtextarea.TokenTypes;

/** Colors LC4 assembly for RSyntaxTextArea. No token spans lines. */
final class AssemblyTokenMaker extends AbstractTokenMaker {
  private static final Pattern TOKEN =
      Pattern.compile(
          ";.*|\"(?:[^\"\\\\]++|\\\\.)*+\"?|'\\\\?.'|\\s+|[.#-]*+\\w+|.", Pattern.DOTALL);
  private static final Pattern NUMBER = Pattern.compile("(?i)#?-?(\\d+|0?x\\p{XDigit}+)");
  private static final String MNEMONICS =
      "NOP BR BRn BRz BRp BRnz BRnp BRzp BRnzp ADD MUL SUB DIV MOD AND NOT OR XOR CMP CMPU CMPI CMPIU"
          + " JSR JSRR JMP JMPR RET RTI TRAP LDR STR CONST HICONST SLL SRA SRL LEA LC";

  @Override
  public TokenMap getWordsToHighlight() {
    TokenMap words = new TokenMap(/* ignoreCase= */ true);
    Splitter.on(' ').split(MNEMONICS).forEach(word -> words.put(word, TokenTypes.RESERVED_WORD));
    return words;
  }

  @Override
  public Token getTokenList(Segment line, int initialTokenType, int startOffset) {
    resetTokenList();
    for (Matcher token = TOKEN.matcher(line.toString()); token.find(); ) {
      int first = line.offset + token.start();
      int last = line.offset + token.end() - 1;
      int type = wordsToHighlight.get(line, first, last);
      addToken(
          line, first, last, type < 0 ? typeOf(token.group()) : type, startOffset + token.start());
    }
    addNullToken();
    return firstToken;
  }

  private static int typeOf(String token) {
    if (token.isBlank()) {
      return TokenTypes.WHITESPACE;
    }
    return switch (token.charAt(0)) {
      case ';' -> TokenTypes.COMMENT_EOL;
      case '"', '\'' -> TokenTypes.LITERAL_STRING_DOUBLE_QUOTE;
      case '.' -> TokenTypes.PREPROCESSOR;
      default ->
          NUMBER.matcher(token).matches()
              ? TokenTypes.LITERAL_NUMBER_DECIMAL_INT
              : TokenTypes.IDENTIFIER;
    };
  }
}
