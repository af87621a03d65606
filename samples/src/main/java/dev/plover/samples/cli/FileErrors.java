package dev.plover.samples.cli;

import dev.plover.api.InvalidInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Locale;

/** Puts the JDK's file exceptions, many of which hold only a path, into words. */
public final class FileErrors {
  private FileErrors() {}

  /** Returns the exception for a failure to {@code verb} (read, write, list) a path. */
  public static InvalidInputException cannot(String verb, Path path, IOException cause) {
    return cannot(verb, path.toString(), cause);
  }

  /** Returns the same for something that has no path, such as standard input. */
  public static InvalidInputException cannot(String verb, String name, IOException cause) {
    InvalidInputException failure =
        FileCode.FILE_ACCESS.exception(name, "cannot " + verb + " it: " + reason(cause));
    failure.initCause(cause);
    return failure;
  }

  /** Returns the exception for text that Java will not take as a path. */
  static InvalidInputException badName(InvalidPathException cause) {
    // In the C locale Java has only ASCII for file names.
    String advice =
        cause.getReason().contains("unmappable")
            ? "Java cannot spell this name in the present locale; set LC_ALL=C.UTF-8"
            : "not a file name: " + cause.getReason();
    return FileCode.BAD_FILE_NAME.exception(cause.getInput(), advice);
  }

  private static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or directory";
    } else if (e instanceof AccessDeniedException) {
      return "permission denied";
    } else if (e instanceof NotDirectoryException) {
      return "not a directory";
    } else if (e instanceof FileAlreadyExistsException) {
      return "a file of that name is in the way";
    }
    String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
    return reason == null ? e.getClass().getSimpleName() : reason.toLowerCase(Locale.ROOT);
  }
}
