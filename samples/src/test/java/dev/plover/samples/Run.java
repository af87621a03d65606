package dev.plover.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plover.samples.cli.Host;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;

/** The outcome of one piped run of the plover command, made in this process. */
public record Run(int status, String out, String err) {
  public static Run of(Path directory, String... args) {
    return withInput(directory, "", args);
  }

  public static Run withInput(Path directory, String input, String... args) {
    var in = new ByteArrayInputStream(input.getBytes(UTF_8));
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int status = Plover.run(Host.piped(in, out, err, directory), args);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
