package dev.plover.samples.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.base.Ascii;
import dev.plover.api.maze.Maze;
import dev.plover.api.rooms.RoomGraph;
import dev.plover.api.support.CommonCode;
import dev.plover.samples.cli.FileErrors;
import dev.plover.samples.cli.Host;
import dev.plover.samples.cli.PendingFile;
import dev.plover.samples.cli.Progress;
import dev.plover.samples.cli.UsageException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import picocli.CommandLine.Option;

/** The file that a command exports a level to. Its name gives the format. */
public final class ExportFile {
  private static final long MAX_TILES = 100_000_000;

  private enum Format {
    JSON,
    GRAPHML,
    TMJ
  }

  private interface Content<T> {
    void writeTo(T target) throws IOException;
  }

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description =
          "The file to write: .json, .graphml, or .tmj for Tiled, with NAME-tiles.png beside it.")
  Path output;

  /** Refuses a name that gives no format, before any work is spent. */
  public void checkName() {
    format();
  }

  public void write(Host host, RoomGraph graph) {
    write(host, new RoomsLevel(graph));
  }

  public void write(Host host, Maze maze) {
    write(host, new MazeLevel(maze));
  }

  private void write(Host host, Level level) {
    switch (format()) {
      case JSON -> writeFile(host, out -> writeJson(out, /* pretty= */ true, level::writeJson));
      case GRAPHML -> writeFile(host, out -> GraphMlWriter.write(level, out));
      case TMJ -> writeTiled(host, level.tiles());
    }
  }

  private void writeTiled(Host host, TileMap map) {
    if ((long) map.width() * map.height() > MAX_TILES) {
      throw CommonCode.TOO_LARGE.exception(
          output.toString(),
          "a map of "
              + map.width()
              + "x"
              + map.height()
              + " is over the limit of 100 million tiles");
    }
    String picture = String.valueOf(output.getFileName()).replaceFirst("\\.\\w+$", "-tiles.png");
    writeFile(
        host,
        out -> {
          writeJson(out, /* pretty= */ false, json -> TiledWriter.writeMap(map, picture, json));
          // Before the map is in place, so that there is never a map without its tiles.
          host.files().write(output.resolveSibling(picture), TiledWriter.tilesetPicture());
        });
  }

  private static void writeJson(OutputStream out, boolean pretty, Content<JsonGenerator> fields)
      throws IOException {
    JsonGenerator json = new JsonFactory().createGenerator(out);
    if (pretty) {
      json.useDefaultPrettyPrinter();
    }
    json.writeStartObject();
    fields.writeTo(json);
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  private void writeFile(Host host, Content<OutputStream> content) {
    Progress progress = new Progress(host, "Writing");
    try (progress;
        PendingFile file = host.files().create(output)) {
      OutputStream buffered = new BufferedOutputStream(file);
      content.writeTo(buffered);
      buffered.flush();
      file.commit();
    } catch (IOException e) {
      throw FileErrors.cannot("write", output, e);
    }
  }

  private Format format() {
    String name = Ascii.toUpperCase(output.toString());
    return Arrays.stream(Format.values())
        .filter(format -> name.endsWith("." + format.name()))
        .findAny()
        .orElseThrow(
            () -> new UsageException("the name must end in .json, .graphml or .tmj: " + output));
  }
}
