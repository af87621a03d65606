package dev.plover.samples.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;

/** The terminal of this process. */
final class SystemTerminal implements TerminalDevice {
  /**
   * A terminal too new for this machine's database, such as xterm-kitty over ssh, imitates this.
   */
  static final String FALLBACK_TYPE = "xterm-256color";

  @Override
  public Terminal open() throws IOException {
    return builder().nativeSignals(false).build();
  }

  @Override
  public Terminal openWithSignals() throws IOException {
    return builder().nativeSignals(true).build();
  }

  @Override
  public Optional<Path> historyFile() {
    Path home = Path.of(System.getProperty("user.home", ""));
    return home.isAbsolute() && Files.isWritable(home)
        ? Optional.of(home.resolve(".plover_history"))
        : Optional.empty();
  }

  private static TerminalBuilder builder() {
    TerminalBuilder builder =
        TerminalBuilder.builder().system(true).dumb(true).graphemeCluster(false);
    String type = System.getenv("TERM");
    return type == null || isKnown(type) ? builder : builder.type(FALLBACK_TYPE);
  }

  static boolean isKnown(String type) {
    try {
      return InfoCmp.getInfoCmp(type) != null;
    } catch (IOException | IllegalArgumentException unknown) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
