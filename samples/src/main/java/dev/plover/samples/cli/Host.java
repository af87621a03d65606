package dev.plover.samples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.api.Diagnostic;
import dev.plover.api.support.text.VisibleText;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a command has of the outside world. Tests hand in their own streams and directory. */
public final class Host {
  private final InputStream in;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Workspace files;
  private final @Nullable TerminalDevice terminal;
  private final InputLines lines;

  private Host(
      InputStream in,
      PrintWriter out,
      PrintWriter err,
      Path directory,
      @Nullable TerminalDevice terminal) {
    this.in = in;
    this.lines = new InputLines(in);
    this.out = out;
    this.err = err;
    this.files = new Workspace(directory);
    this.terminal = terminal;
  }

  /** Returns the host of this process. */
  public static Host system() {
    return new Host(
        System.in,
        output(new FileOutputStream(FileDescriptor.out), StreamEncoding.of("stdout")),
        errors(new FileOutputStream(FileDescriptor.err), StreamEncoding.of("stderr")),
        Workspace.workingDirectory(),
        hasTerminal() ? new SystemTerminal() : null);
  }

  /** Returns a host that behaves as a piped run in the given directory. */
  public static Host piped(InputStream in, OutputStream out, OutputStream err, Path directory) {
    return new Host(in, output(out, UTF_8), errors(err, UTF_8), directory, /* terminal= */ null);
  }

  /** Returns a host whose standard streams are those of the given terminal. */
  public static Host onTerminal(
      TerminalDevice terminal, InputStream in, OutputStream out, OutputStream err, Path directory) {
    return new Host(in, output(out, UTF_8), errors(err, UTF_8), directory, terminal);
  }

  private static PrintWriter output(OutputStream stream, Charset encoding) {
    return new PrintWriter(new StandardOutput(stream), /* autoFlush= */ false, encoding);
  }

  private static PrintWriter errors(OutputStream stream, Charset encoding) {
    return new PrintWriter(stream, /* autoFlush= */ true, encoding);
  }

  /** Returns standard input as bytes. A command uses either this or {@link #readLine}. */
  public InputStream in() {
    return in;
  }

  /** Returns standard output, which is buffered until input is read or the command ends. */
  public PrintWriter out() {
    return out;
  }

  public PrintWriter err() {
    return err;
  }

  /** Returns the files, as seen from the working directory. */
  public Workspace files() {
    return files;
  }

  /** Returns whether standard input and output are both a terminal. */
  public boolean isTerminal() {
    return terminal != null;
  }

  /** Returns the terminal, which exists only if {@link #isTerminal} says so. */
  public TerminalDevice terminal() {
    if (terminal == null) {
      throw new IllegalStateException("this run has no terminal");
    }
    return terminal;
  }

  /** Shows what was printed so far, then waits for a line. Empty means that input has ended. */
  public Optional<String> readLine() {
    out.flush();
    return lines.next();
  }

  /** Prints diagnostics to standard error, each with its source line and a caret. */
  public void report(List<Diagnostic> diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
      err.print(diagnostic.render());
    }
    err.flush();
  }

  /** Prints an error that is about no file in particular. */
  public void error(String message) {
    err.println("plover: error: " + VisibleText.of(message));
  }

  /** Prints a warning that is about no file in particular. */
  public void warning(String message) {
    err.println("plover: warning: " + VisibleText.of(message));
  }

  /** Prints advice that is about no place in a file. */
  public void note(String message) {
    err.println("plover: note: " + VisibleText.of(message));
  }

  @SuppressWarnings("SystemConsoleNull") // Null is how every other JDK says "not a terminal".
  private static boolean hasTerminal() {
    Console console = System.console();
    if (console == null) {
      return false;
    }
    try {
      // JDK 22 to 24 give a console even to a piped run, and tell the two apart by this method.
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }
}
