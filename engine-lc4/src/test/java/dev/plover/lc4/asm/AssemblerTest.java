package dev.plover.lc4.asm;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.program.DebugInfo;
import dev.plover.lc4.program.ObjectFile;
import java.util.Arrays;
import java.util.Collections;
import java.util.Hashtable;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What the assembler accepts, beyond the recorded cases. */
class AssemblerTest {
  private static final String DATA = ".DATA\n.ADDR x4000\n";

  @Test
  void keepsASemicolonInAString() {
    Program program = assemble(DATA + ".STRINGZ \"a;b\" ; say \"c\"");
    assertThat(words(program, 0x4000, 5)).containsExactly('a', ';', 'b', 0, -1);
  }

  @Test
  void loadsLargeNegativeConstants() {
    Program program = assemble("LC R0, COLD\nLC R1, LEAST\nCOLD .CONST #-300\nLEAST .CONST -32768");
    assertThat(words(program, 0, 4)).containsExactly(0x90D4, 0xD1FE, 0x9200, 0xD380);
  }

  @Test
  void sizesAConstantThatALaterFileDefinesUnderAnEarlierFilesLabel() {
    Program program =
        Lc4.assemble(Source.of("1", "LC R0, K\nNEXT NOP\nK"), Source.of("2", ".CONST 256"));
    assertThat(program.symbols()).containsOnlyKeys("NEXT").containsEntry("NEXT", 2);
  }

  @Test
  void keepsUserAndOsAddressesApart() {
    Program program = assemble("RET\n" + DATA + ".FILL 1\n.OS\nRTI\n.ADDR xC000\n.FILL 2");
    int[] image = Images.of(program);
    assertThat(List.of(image[0], image[0x4000], image[0x8000], image[0xC000]))
        .containsExactly(0xC1C0, 1, 0x8000, 2);
  }

  @Test
  void reservesNothingAtTheStartOfARegion() {
    assertThat(bytes(".DATA\n.ADDR x2000\n.BLKW 0")).isEqualTo("dada20000000");
  }

  @Test
  void fillsWithLabelsSumsAndConstants() {
    Program program =
        assemble(DATA + "SELF .FILL SELF\n.FILL END+x10\n.FILL self-1\nEND .FILL K\nK .CONST -2");
    assertThat(words(program, 0x4000, 4)).containsExactly(0x4000, 0x4013, 0x3FFF, 0xFFFE);
    assertThat(program.warnings()).isEmpty();
  }

  @Test
  void placesAnyWordAmongCode() {
    assertThat(bytes("NOP\n.INSN x3000\nRET")).isEqualTo("cade0000000300003000c1c0");
  }

  @Test
  void doesNotMindHowTheFileWasSaved() {
    String text = "top: hiconst r1, #5 ; caf\u00e9\n\n br top\n";
    byte[] expected = assemble(text).toBytes();
    assertThat(
            List.of(
                ("\uFEFF" + text).getBytes(UTF_8),
                text.getBytes(UTF_16),
                text.replace("\n", " \r\n").getBytes(UTF_8),
                text.replace('\n', '\r').strip().getBytes(UTF_8),
                text.replace(' ', '\u00A0').getBytes(UTF_8),
                (text + "\u001A").getBytes(UTF_8)))
        .allSatisfy(
            saved ->
                assertThat(Lc4.assemble(Source.decode("a", saved)).toBytes()).isEqualTo(expected));
  }

  @Test
  void writesPennSimsBytesForItsOddities() {
    assertThat(bytes("RET: NOP")).isEqualTo("cade00000002c1c00000");
    assertThat(bytes("R1:\nNOP")).isEqualTo("cade000000010000c3b7000000025231");
    assertThat(bytes("\"abc\"\nNOP")).isEqualTo("cade000000010000");
    assertThat(bytes(".FILE \"a\"\n.LOC 1\n.LOC -1\nNOP")).isEqualTo("cade000000010000f17e000161");
  }

  @Test
  void remembersEachInstructionsLineOutsideTheBytes() {
    ObjectFile program =
        Assembler.assemble(
            List.of(
                Source.of("main.asm", ".FILE \"main.c\"\n.LOC 70000\nNOP"),
                Source.of("lib.asm", "\nLEA R0, END\nEND")));
    DebugInfo known = DebugInfo.EMPTY.with(program);
    assertThat(known.sourceLine(0)).contains(new SourceLine("main.c", 70000));
    assertThat(known.sourceLine(2)).contains(new SourceLine("lib.asm", 2));
    DebugInfo recorded = DebugInfo.EMPTY.with(ObjectFile.read("a.obj", program.toBytes()));
    assertThat(recorded.sourceLine(2)).contains(new SourceLine("main.c", 70000 - 65536));
  }

  @Test
  @SuppressWarnings("JdkObsolete") // The order of this very class is the format.
  void ordersSymbolsAsAHashtableDoes() {
    Random random = new Random(1);
    for (int size : new int[] {0, 8, 9, 17, 18, 100, 3000}) {
      Hashtable<String, Integer> table = new Hashtable<>();
      StringBuilder source = new StringBuilder();
      while (table.size() < size) {
        String name = "Q" + random.nextInt(1_000_000);
        if (!table.containsKey(name)) {
          table.put(name, 0);
          source.append(name).append('\n');
        }
      }
      assertThat(List.copyOf(assemble(source.toString()).symbols().keySet()))
          .isEqualTo(Collections.list(table.keys()));
    }
  }

  private static Program assemble(String text) {
    return Lc4.assemble(Source.of("a.asm", text));
  }

  private static String bytes(String text) {
    return HexFormat.of().formatHex(assemble(text).toBytes());
  }

  private static int[] words(Program program, int address, int count) {
    return Arrays.copyOfRange(Images.of(program), address, address + count);
  }
}
