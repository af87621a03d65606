package dev.plover.lc4.c.emit;

import dev.plover.lc4.c.ir.Address;
import dev.plover.lc4.c.ir.Global;
import dev.plover.lc4.c.ir.IntConstant;
import dev.plover.lc4.c.ir.Value;
import java.util.Map;

/** Writes objects with static storage as assembly. */
public final class DataPrinter {
  private DataPrinter() {}

  /** Returns an object, with some unused words after it. */
  public static String of(Global object, FileLabels labels, int guardWords) {
    StringBuilder text = new StringBuilder(".DATA\n").append(labels.of(object)).append(":\n");
    String string = object.symbol.text;
    if (string != null) {
      string(string, text);
      zeros(guardWords, text);
      return text.toString();
    }
    int next = 0;
    for (Map.Entry<Integer, Value> word : object.contents.entrySet()) {
      zeros(word.getKey() - next, text);
      text.append("  .FILL ");
      if (word.getValue() instanceof Address address) {
        text.append(labels.of((Global) address.object()));
        text.append(address.offset() > 0 ? "+" : "")
            .append(address.offset() == 0 ? "" : address.offset());
        text.append(" ; for PennSim, which takes no label here, compile with --lcc");
      } else {
        text.append('#').append(((IntConstant) word.getValue()).value());
      }
      text.append('\n');
      next = word.getKey() + 1;
    }
    zeros(object.words() + guardWords - next, text);
    return text.toString();
  }

  private static void zeros(int count, StringBuilder text) {
    if (count > 0) {
      text.append(count == 1 ? "  .FILL #0" : "  .BLKW " + count).append('\n');
    }
  }

  /** Spells out, word by word, as much of a string as PennSim's .STRINGZ would get wrong. */
  private static void string(String string, StringBuilder text) {
    int plainFrom = string.length();
    while (plainFrom > 0 && isPlain(string.charAt(plainFrom - 1))) {
      plainFrom--;
    }
    for (int i = 0; i < plainFrom; i++) {
      char c = string.charAt(i);
      text.append("  .FILL #")
          .append((int) c)
          .append(c >= ' ' && c <= '~' ? " ; '" + c + "'\n" : "\n");
    }
    String rest = string.substring(plainFrom).replace("\n", "\\n").replace("\t", "\\t");
    text.append(rest.isEmpty() ? "  .FILL #0\n" : "  .STRINGZ \"" + rest + "\"\n");
  }

  private static boolean isPlain(char c) {
    return c == '\n' || c == '\t' || (c >= ' ' && c <= '~' && c != ';' && c != '"' && c != '\\');
  }
}
