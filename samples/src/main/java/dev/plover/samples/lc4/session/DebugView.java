package dev.plover.samples.lc4.session;

import dev.plover.api.Source;
import dev.plover.api.lc4.Breakpoint;
import dev.plover.api.lc4.Frame;
import dev.plover.api.lc4.SourceLine;
import java.nio.file.Path;
import java.util.List;

/** The window, as a session sees it. Any thread may call these methods, and none of them waits. */
public interface DebugView {
  /** The kinds of text in the log of commands. */
  enum LogKind {
    COMMAND,
    REPLY,
    NOTE
  }

  /** Shows the machine, which has stopped. */
  void showState(DebugState state);

  /** Shows that something is in progress, with the machine as it is at this instant. */
  void showProgress(MachineState machine, String activity);

  void showFrame(Frame frame);

  /** Shows the name of what is being debugged, and the folder in which it lies. */
  void showTarget(String name, Path folder);

  /** Replaces the open source files. */
  void showSources(List<Source> sources);

  /** Brings a line of one of the open source files into view. */
  void showLine(SourceLine line);

  /** Brings a word of memory into view. */
  void showAddress(int address);

  void showBreakpoints(List<Breakpoint> breakpoints);

  void showProblems(List<Problem> problems);

  /** Shows which files have changed since the build, which may be none. */
  void showChangedFiles(List<String> names);

  /** Says why a request could not be carried out. */
  void showRefusal(String reason);

  void print(String consoleText);

  void clearConsole();

  void log(LogKind kind, String text);

  void clearLog();

  void close();
}
