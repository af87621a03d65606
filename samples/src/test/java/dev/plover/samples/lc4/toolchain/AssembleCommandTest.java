package dev.plover.samples.lc4.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plover.samples.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code lc4 as}, and {@code lc4 dis} as its inverse. */
class AssembleCommandTest {
  @TempDir Path directory;

  @Test
  void assemblesFilesAsOneAndSilently() throws IOException {
    write("a.asm", "GO");
    write("b.asm", "RET");
    assertThat(lc4("as -o out.obj a.asm b.asm")).isEqualTo(new Run(0, "", ""));
    assertThat(directory.resolve("out.obj"))
        .hasBinaryContent(HexFormat.of().parseHex("cade00000001c1c0c3b700000002474f"));
  }

  @Test
  void namesTheOutputAfterTheLastInputAndShowsWarnings() throws IOException {
    write("Game.ASM", "NOP\nHALT");
    Run run = lc4("as Game.ASM");
    assertThat(run.status()).isZero();
    assertThat(run.err()).startsWith("Game.ASM:2:1: warning: 'HALT' is no instruction");
    assertThat(directory.resolve("Game.obj")).isNotEmptyFile();
  }

  @Test
  void showsEveryErrorAndKeepsTheOldOutput() throws IOException {
    write("a.asm", "ADD R1, R1, #16\nBR NOWHERE\n");
    write("a.obj", "old");
    Run run = lc4("as a.asm");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err())
        .isEqualTo(
            """
            a.asm:1:13: error: ADD takes -16..15, but this is 16
              ADD R1, R1, #16
                          ^
            a.asm:2:4: error: 'NOWHERE' is not defined
              BR NOWHERE
                 ^
            """);
    assertThat(directory.resolve("a.obj")).hasContent("old");
  }

  @Test
  void neverWritesOverASource() throws IOException {
    write("a.asm", "NOP");
    assertThat(lc4("as -o ./a.asm a.asm").status()).isEqualTo(2);
    assertThat(directory.resolve("a.asm")).hasContent("NOP");
  }

  @Test
  void aListingAssemblesToTheSameFile() throws IOException {
    write("a.asm", "TOP LEA R0, TEXT\nBRp TOP\n.DATA\n.ADDR x4000\nTEXT .STRINGZ \"hello\"");
    lc4("as a.asm");
    String listing = lc4("dis a.obj").out();
    assertThat(listing).contains("LEA R0, TEXT", "BRp TOP", ".STRINGZ \"hello\"");
    write("b.asm", listing);
    lc4("as b.asm");
    assertThat(directory.resolve("b.obj")).hasSameBinaryContentAs(directory.resolve("a.obj"));
  }

  @Test
  void refusesToListWhatIsNoObjectFile() throws IOException {
    write("a.asm", "NOP\n");
    Run run = lc4("dis a.asm");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).startsWith("a.asm: error: this is not an LC4 object file");
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(directory.resolve(name), text);
  }

  private Run lc4(String arguments) {
    return Run.of(directory, ("lc4 " + arguments).split(" "));
  }
}
