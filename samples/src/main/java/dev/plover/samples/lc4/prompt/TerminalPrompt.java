package dev.plover.samples.lc4.prompt;

import dev.plover.api.lc4.Lc4Simulator;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.TerminalDevice;
import dev.plover.samples.lc4.display.TerminalKeys;
import java.io.IOError;
import java.io.IOException;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/**
 * A prompt with editing, history and completion. Lines typed while a command runs are commands,
 * until the program looks for a key; from then on each key is the program's.
 */
final class TerminalPrompt implements Prompt {
  private final Host host;
  private final Transcript transcript;
  private final Owner owner;
  private final Terminal terminal;
  private final StringBuilder typedLine = new StringBuilder();
  private @Nullable LineReader editor;
  private @Nullable Attributes cookedMode;
  private volatile boolean signaled;

  TerminalPrompt(Host host, Transcript transcript, Owner owner) {
    this.host = host;
    this.transcript = transcript;
    this.owner = owner;
    try {
      terminal = host.terminal().openWithSignals();
    } catch (IOException e) {
      throw TerminalDevice.unusable(e);
    }
    terminal.handle(Terminal.Signal.INT, signal -> signaled = true);
  }

  @Override
  public Optional<String> readLine() {
    stopReadingKeys();
    transcript.endLine();

    if (editor == null) {
      editor = newEditor();
    }
    try {
      return Optional.of(editor.readLine("==> "));
    } catch (UserInterruptException e) {
      owner.lineAbandoned();
      return Optional.of("");
    } catch (EndOfFileException | IOError ended) {
      return Optional.empty();
    } finally {
      signaled = false;
    }
  }

  @Override
  public void poll(Lc4Simulator simulator, boolean keysWanted) {
    if (signaled) {
      signaled = false;
      // The terminal has echoed ^C.
      transcript.print("\n");
      simulator.interrupt();
      return;
    }
    if (keysWanted && cookedMode == null) {
      startReadingKeys();
    }
    String typed;
    try {
      typed = TerminalKeys.readWaiting(terminal.reader());
    } catch (IOException e) {
      throw TerminalDevice.unusable(e);
    }
    if (keysWanted) {
      transcript.keys().add(typed);
    }
    typedLine.append(typed);
    for (int end = typedLine.indexOf("\n"); end >= 0; end = typedLine.indexOf("\n")) {
      String line = typedLine.substring(0, end);
      typedLine.delete(0, end + 1);
      // With a window the program has another keyboard, so "stop" typed here stays a command.
      if (!keysWanted || (owner.hasWindow() && Prompt.isStop(line))) {
        simulator.submit(line);
      }
    }
  }

  @Override
  public boolean keysMayCome() {
    return true;
  }

  @Override
  public void close() {
    try {
      stopReadingKeys();
      terminal.close();
    } catch (IOException | IOError gone) {
      // A terminal that has hung up needs no restoring.
    }
  }

  private void startReadingKeys() {
    cookedMode = terminal.enterRawMode();
    Attributes raw = terminal.getAttributes();
    raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
    terminal.setAttributes(raw);
  }

  private void stopReadingKeys() {
    typedLine.setLength(0);
    if (cookedMode != null) {
      terminal.setAttributes(cookedMode);
      cookedMode = null;
    }
  }

  private LineReader newEditor() {
    // Commands have no quotes or escapes, and '!' is an operator.
    DefaultParser words = new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]);
    LineReaderBuilder builder =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(words)
            .completer(new CommandCompleter(owner::completions, host.files()))
            .option(LineReader.Option.CASE_INSENSITIVE, true)
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true);
    host.terminal()
        .historyFile()
        .ifPresent(file -> builder.variable(LineReader.HISTORY_FILE, file));
    return builder.build();
  }
}
