import org.jspecify.annotations.NullMarked;

/** The {@code plover} command and the samples: all of Plover's files, terminals and windows. */
@NullMarked
module dev.plover.samples {
  requires com.fasterxml.jackson.databind;
  requires com.fasterxml.jackson.dataformat.csv;
  requires com.fasterxml.jackson.dataformat.yaml;
  requires com.formdev.flatlaf;
  requires com.google.common;
  requires dev.plover.lc4;
  requires dev.plover.maze;
  requires dev.plover.rooms;
  requires dev.plover.script;
  requires info.picocli;
  requires java.desktop;
  requires jdk.httpserver;
  requires java.xml;
  requires org.fife.RSyntaxTextArea;
  requires org.jline.reader;
  requires org.jline.terminal;
  requires org.yaml.snakeyaml;

  opens dev.plover.samples to
      info.picocli;
  opens dev.plover.samples.cli to
      info.picocli;
  opens dev.plover.samples.export to
      info.picocli;
  opens dev.plover.samples.lc4 to
      info.picocli;
  opens dev.plover.samples.lc4.driver to
      info.picocli;
  opens dev.plover.samples.lc4.grade to
      info.picocli;
  opens dev.plover.samples.lc4.run to
      info.picocli;
  opens dev.plover.samples.lc4.sim to
      info.picocli;
  opens dev.plover.samples.lc4.toolchain to
      info.picocli;
  opens dev.plover.samples.maze to
      info.picocli;
  opens dev.plover.samples.rooms to
      info.picocli;
  opens dev.plover.samples.script to
      info.picocli;
  opens dev.plover.samples.wordle to
      info.picocli;
}
