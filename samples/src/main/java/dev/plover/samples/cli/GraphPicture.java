package dev.plover.samples.cli;

import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Option;

/** The file that a command draws a graph in. Its name gives the format. */
public final class GraphPicture {
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The picture to write: .svg, or .dot or .gv for Graphviz.")
  Path output;

  /** Returns whether SVG is wanted rather than DOT, and refuses a name that says neither. */
  public boolean isSvg() {
    String name = output.toString().toLowerCase(Locale.ROOT);
    boolean svg = name.endsWith(".svg");
    if (!svg && !name.endsWith(".dot") && !name.endsWith(".gv")) {
      throw new UsageException("the picture's name must end in .svg, .dot or .gv: " + output);
    }
    return svg;
  }

  public void write(Host host, String picture) {
    host.files().write(output, picture);
  }
}
