package dev.plover.samples.cli;

import dev.plover.api.InvalidInputException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Finds the command that the arguments name, runs it, and turns every failure into a status. */
public final class Dispatcher {
  private final Host host;
  private final boolean verbose;

  private Dispatcher(Host host, boolean verbose) {
    this.host = host;
    this.verbose = verbose;
  }

  /** Runs the command under {@code root} that the arguments name, and returns its exit code. */
  public static int run(Class<? extends PloverCommand> root, Host host, String... args) {
    try {
      return new Dispatcher(host, List.of(args).contains("--verbose")).guarded(root, args).code();
    } finally {
      host.err().flush();
    }
  }

  private ExitStatus guarded(Class<?> root, String[] args) {
    ExitStatus status = ExitStatus.SUCCESS;
    try {
      try {
        status = dispatch(root, withHelpAsOption(args));
        return status;
      } finally {
        host.out().flush();
      }
    } catch (ParameterException e) {
      return wrongUsage(e);
    } catch (UsageException e) {
      return fail(ExitStatus.USAGE, String.valueOf(e.getMessage()), e);
    } catch (InvalidInputException e) {
      host.report(e.diagnostics());
      return ExitStatus.BAD_FILE;
    } catch (StandardOutput.Failure e) {
      // A reader that has seen enough, such as head, is no failure of ours, and changes no verdict.
      return e.isClosedPipe()
          ? status
          : fail(ExitStatus.BAD_FILE, "cannot write to standard output: " + e.getMessage(), e);
    } catch (OutOfMemoryError e) {
      return fail(ExitStatus.BUDGET_SPENT, "out of memory; give Java more with -Xmx", e);
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
      return fail(ExitStatus.BUG, "a bug in Plover: " + e + " (--verbose shows where)", e);
    }
  }

  /** Takes {@code help lc4 run} for {@code lc4 run --help}. */
  private static String[] withHelpAsOption(String[] args) {
    if (args.length == 0 || !args[0].equals("help")) {
      return args;
    }
    String[] moved = Arrays.copyOfRange(args, 1, args.length + 1);
    moved[moved.length - 1] = "--help";
    return moved;
  }

  /** Models only the named command: modelling all of them would double the start-up time. */
  private ExitStatus dispatch(Class<?> root, String[] args) {
    Class<?> named = root;
    StringBuilder name = new StringBuilder(root.getAnnotation(Command.class).name());
    int depth = 0;
    for (Class<?> child; depth < args.length && (child = child(named, args[depth])) != null; ) {
      named = child;
      name.append(' ').append(args[depth++]);
    }
    CommandLine alone = new CommandLine(named).setCommandName(name.toString());
    return named != root && alone.<PloverCommand>getCommand().needsOtherCommands()
        ? execute(new CommandLine(root), args)
        : execute(alone, Arrays.copyOfRange(args, depth, args.length));
  }

  private static @Nullable Class<?> child(Class<?> parent, String name) {
    for (Class<?> child : parent.getAnnotation(Command.class).subcommands()) {
      if (child.getAnnotation(Command.class).name().equals(name)) {
        return child;
      }
    }
    return null;
  }

  private ExitStatus execute(CommandLine commandLine, String[] args) {
    ParseResult parsed =
        commandLine
            .setCaseInsensitiveEnumValuesAllowed(true)
            .registerConverter(Path.class, new PathConverter())
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .parseArgs(args);
    List<CommandLine> path = parsed.asCommandLineList();
    for (CommandLine level : path) {
      if (level.isUsageHelpRequested()) {
        level.usage(host.out(), host.isTerminal() ? Ansi.AUTO : Ansi.OFF);
        return ExitStatus.SUCCESS;
      }
      if (level.isVersionHelpRequested()) {
        level.printVersionHelp(host.out());
        return ExitStatus.SUCCESS;
      }
    }
    return path.get(path.size() - 1).<PloverCommand>getCommand().run(host);
  }

  private ExitStatus wrongUsage(ParameterException e) {
    if (e.getCause() instanceof InvalidInputException badName) {
      host.report(badName.diagnostics());
      return ExitStatus.BAD_FILE;
    }

    host.error(String.valueOf(e.getMessage()));
    UnmatchedArgumentException.printSuggestions(e, host.err());
    host.err().println("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitStatus.USAGE;
  }

  private ExitStatus fail(ExitStatus status, String message, Throwable cause) {
    host.error(message);
    if (verbose) {
      cause.printStackTrace(host.err());
    }
    return status;
  }

  /** A class, because a lambda would add to every command's start-up time. */
  private static final class PathConverter implements ITypeConverter<Path> {
    @Override
    public Path convert(String name) {
      return Workspace.pathOf(name);
    }
  }
}
