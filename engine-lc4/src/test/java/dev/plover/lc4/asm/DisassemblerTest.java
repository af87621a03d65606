package dev.plover.lc4.asm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.api.Source;
import dev.plover.api.lc4.Program;
import dev.plover.lc4.Lc4;
import dev.plover.lc4.isa.MemoryMap;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.ObjectWriter;
import dev.plover.lc4.program.Segment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DisassemblerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0x0001 | 0x09FE | BRn TOP
          0x0025 | 0x0E03 | BR x0029
          0x000C | 0x12B0 | ADD R1, R2, #-16
          0x0010 | 0x23FF | CMPIU R1, x7F
          0x0011 | 0x4800 | JSR TOP
          0x001E | 0xA2A0 | SRL R1, R2, x0
          0x0023 | 0xF005 | TRAP x5
          0x0024 | 0xC1C0 | JMPR R7
          0x0026 | 0x3000 | .FILL x3000
          """)
  void listsAWordAsPennSimDoes(int address, int word, String text) {
    assertThat(InstructionText.of(address, word, at -> Optional.of("TOP").filter(top -> at == 0)))
        .isEqualTo(text);
  }

  @Test
  void writesWhatAPersonWould() {
    String source =
        "LEA R0, TEXT\nBRz SKIP\nSKIP RET\n.DATA\n.ADDR x4000\nTEXT .STRINGZ \"Hi\\n\"\n.BLKW 9";
    assertThat(Lc4.disassemble(Lc4.assemble(Source.of("a.asm", source))))
        .isEqualTo(
            """
                    .CODE
                    .ADDR x0000
                    LEA R0, TEXT                    ; x0000: x9000 xD140
                    BRz SKIP                        ; x0002: x0400
            SKIP:
                    RET                             ; x0003: xC1C0

                    .DATA
                    .ADDR x4000
            TEXT:
                    .STRINGZ "Hi\\n"                 ; x4000
                    .BLKW 9                         ; x4004
            """);
  }

  @ParameterizedTest
  @MethodSource("dev.plover.lc4.asm.ConformanceTest#accepted")
  void keepsWordsSymbolsAndLines(Path source) throws IOException {
    ObjectFile program = ObjectFile.from(ConformanceTest.assemble(source));
    ObjectFile again = ObjectFile.from(Images.roundTrip(program));
    assertThat(again.symbols().entrySet()).containsAll(program.symbols().entrySet());
    assertThat(again.recordedLines()).hasSameElementsAs(program.recordedLines());
  }

  @Test
  void everyWordComesBackFromBothCodeRegions() {
    for (int first = 0; first < MemoryMap.SIZE; first += MemoryMap.CODE_SIZE) {
      char[] words = new char[MemoryMap.CODE_SIZE];
      for (int i = 0; i < words.length; i++) {
        words[i] = (char) (first + i);
      }
      List<Segment> both =
          List.of(new Segment(true, 0, words), new Segment(true, MemoryMap.OS_CODE, words));
      Images.roundTrip(program(both, Map.of()));
    }
  }

  @Test
  void overlappingAndMisplacedRecordsComeBack() {
    Random random = new Random(7);
    for (int round = 0; round < 40; round++) {
      List<Segment> segments = new ArrayList<>();
      for (int i = 0; i < 6; i++) {
        char[] words = new char[random.nextInt(80)];
        for (int j = 0; j < words.length; j++) {
          words[j] = (char) random.nextInt(new int[] {1, 128, 128, 65536}[random.nextInt(4)]);
        }
        int nearEdge = (random.nextInt(8) << 13) + random.nextInt(80) - 40;
        int address = Math.min(nearEdge & 0xFFFF, MemoryMap.SIZE - words.length);
        segments.add(new Segment(random.nextBoolean(), address, words));
      }
      Images.roundTrip(program(segments, Map.of()));
    }
  }

  @Test
  void leavesOutNamesThatAssemblyCannotSpell() {
    Map<String, Integer> symbols = Map.of("loop", 0, "LOOP", 0, "R1", 0, "a b", 0, "L_0001", 9);
    Program program = program(List.of(new Segment(true, 0, new char[] {0x0E00})), symbols);
    assertThat(Images.roundTrip(program).symbols())
        .isEqualTo(Map.of("LOOP", 0, "L_0001", 9, "L_0001_2", 1));
    assertThat(Lc4.disassemble(program)).startsWith("; Symbols left out").contains("named: 3\n");
  }

  private static Program program(List<Segment> segments, Map<String, Integer> symbols) {
    return Lc4.read("a.obj", ObjectWriter.write(segments, symbols, List.of(), List.of()));
  }
}
