package dev.plover.samples.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The terminal of this process. */
final class SystemTerminal implements TerminalDevice {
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
    return TerminalBuilder.builder().system(true).dumb(true).graphemeCluster(false);
  }
}
