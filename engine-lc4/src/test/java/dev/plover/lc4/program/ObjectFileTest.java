package dev.plover.lc4.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.plover.api.InvalidInputException;
import dev.plover.api.Source;
import dev.plover.api.lc4.Program;
import dev.plover.api.lc4.SourceLine;
import dev.plover.lc4.asm.Assembler;
import dev.plover.lc4.asm.Images;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectFileTest {
  @ParameterizedTest
  @CsvSource({
    "3b20 6869, not an LC4 object file",
    "cade 0000 0001 c1c0 beef, at byte 8 has the unknown tag xBEEF",
    "cade 0000 0002 c1c0, cut short",
    "c3b7 0000 ffff 41, cut short",
    "715e 0000, cut short",
    "dada ffff 0002 0001 0002, runs past xFFFF"
  })
  void refusesADamagedFile(String hex, String cause) {
    assertThatThrownBy(() -> read(hex))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("a.obj: error: ")
        .hasMessageContaining(cause);
  }

  @Test
  void refusesTooManyRecords() {
    assertThatThrownBy(() -> read("f17e0000".repeat((1 << 20) + 1)))
        .hasMessageContaining("limit of 1048576 records");
  }

  @Test
  void acceptsRecordsInAnyOrderAndPlace() {
    ObjectFile file = read("c3b7 0001 0002 6869  dada 0000 0002 0001 0002  cade 0001 0001 0003");
    assertThat(Arrays.copyOf(Images.of(file), 3)).containsExactly(1, 3, -1);
    assertThat(file.symbols()).isEqualTo(Map.of("hi", 1));
    assertThat(file.warnings()).isEmpty();
  }

  @Test
  void warnsOfAStrayByteAndOfLinesWithoutAFile() {
    ObjectFile file = read("715e 0000 0001 0000  f17e 0001 61  0a");
    assertThat(file.lines()).isEmpty();
    assertThat(file.warnings()).hasSize(2);
  }

  @Test
  void sharesNoArrayWithTheHost() {
    byte[] bytes = HexFormat.of().parseHex("cade00000000");
    ObjectFile file = ObjectFile.read("a.obj", bytes);
    bytes[0] = 0;
    file.toBytes()[1] = 0;
    assertThat(file.toBytes()).asHexString().isEqualTo("CADE00000000");
  }

  @Test
  void readsAHostsOwnProgram() {
    Program foreign = mock(Program.class);
    when(foreign.toBytes()).thenReturn(assemble("GO RET").toBytes());
    assertThat(ObjectFile.from(foreign).symbols()).containsOnlyKeys("GO");
  }

  @Test
  void mergingRenumbersFiles() {
    ObjectFile merged =
        ObjectFile.merge(
            List.of(
                assemble(".FILE \"a.c\"\n.LOC 3\nNOP"),
                assemble(".OS\n.FILE \"b.c\"\n.LOC 4\nRTI")));
    assertThat(merged.recordedLines())
        .containsExactly(new LineRecord(0, "a.c", 3), new LineRecord(0x8000, "b.c", 4));
  }

  @Test
  void theLaterProgramWinsAndOverwrittenCodeLosesItsLines() {
    DebugInfo first = DebugInfo.EMPTY.with(assemble("OLD NOP\nLOOP NOP"));
    DebugInfo both = first.with(read("cade 0000 0001 0000  c3b7 0000 0004 6c6f6f70"));
    assertThat(both.addressOf("LOOP")).hasValue(1);
    assertThat(both.addressOf("Loop")).hasValue(0);
    assertThat(both.labelAt(0)).contains("loop");
    assertThat(both.sourceLines()).isEqualTo(Map.of(1, new SourceLine("a.asm", 2)));
    assertThat(first.labelAt(0)).contains("OLD");
  }

  @Test
  void debugInformationSurvivesManyLoadsAndStorage() {
    DebugInfo all = DebugInfo.EMPTY;
    for (int i = 0; i < 50; i++) {
      all = all.with(assemble(".ADDR " + i + "\nLAST\nAT" + i + " NOP"));
    }
    DebugInfo stored = DebugInfo.read("save", all.toBytes());
    assertThat(stored.symbols()).hasSize(51).containsEntry("LAST", 49).containsEntry("AT3", 3);
    assertThat(stored.sourceLines()).hasSize(50).isEqualTo(all.sourceLines());
    assertThat(stored.toBytes()).isEqualTo(all.toBytes());
  }

  @Test
  void refusesDebugInformationThatIsCutShort() {
    byte[] bytes = DebugInfo.EMPTY.with(assemble("GO RET")).toBytes();
    for (int length = 0; length < bytes.length; length++) {
      byte[] cut = Arrays.copyOf(bytes, length);
      assertThatThrownBy(() -> DebugInfo.read("save", cut))
          .isInstanceOf(InvalidInputException.class);
    }
  }

  private static ObjectFile read(String hex) {
    return ObjectFile.read("a.obj", HexFormat.of().parseHex(hex.replace(" ", "")));
  }

  private static ObjectFile assemble(String text) {
    return Assembler.assemble(List.of(Source.of("a.asm", text)));
  }
}
