package dev.plover.samples.lc4.toolchain;

import dev.plover.api.Source;
import dev.plover.lc4.Lc4;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "library",
    description = "Write the operating system and the C library to a folder, to read or change.",
    footer = {
      "%nExample:",
      "  plover lc4 library lib",
      "  plover lc4 run hello.c lib/os.asm lib/printf.c"
    })
public final class LibraryCommand extends ExportCommand {
  @Override
  protected List<Source> files() {
    return Lc4.library();
  }
}
