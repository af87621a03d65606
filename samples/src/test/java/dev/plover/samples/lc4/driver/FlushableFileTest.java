package dev.plover.samples.lc4.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.plover.samples.cli.Host;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlushableFileTest {
  @TempDir Path directory;

  @Test
  void fullDiskLeavesWhatWasLastFlushed() throws IOException {
    Path path = directory.resolve("trace");
    try (OutputStream file = withRoomToAppend(path, "second\nthi".length())) {
      file.write("first\n".getBytes(UTF_8));
      file.flush();
      file.write("second\n".getBytes(UTF_8));
      file.flush();
      file.write("third\n".getBytes(UTF_8));

      assertThatIOException().isThrownBy(file::flush);
    }

    assertThat(path).content().isEqualTo("first\nsecond\n");
  }

  private FlushableFile withRoomToAppend(Path path, int bytes) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Host host = Host.piped(InputStream.nullInputStream(), nowhere, nowhere, directory);
    return new FlushableFile(host.files().create(path), path) {
      @Override
      OutputStream openAtEnd() throws IOException {
        return new FilterOutputStream(super.openAtEnd()) {
          private int room = bytes;

          @Override
          public void write(int b) throws IOException {
            if (room-- <= 0) {
              throw new IOException("No space left on device");
            }
            out.write(b);
          }
        };
      }
    };
  }
}
