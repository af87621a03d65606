package dev.plover.lc4.link;

import dev.plover.api.Source;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.lc4.isa.Region;
import dev.plover.lc4.program.ObjectFile;
import dev.plover.lc4.program.Segment;
import java.util.EnumSet;
import java.util.Set;

/** Whose half of memory some words are for. */
public enum Privilege {
  USER,
  OS;

  /** Returns the halves that a file has words for. One with none counts as the user's. */
  public static Set<Privilege> of(ProgramFile file) {
    return switch (file.kind()) {
      case C -> Set.of(USER);
      case ASSEMBLY -> of(AssemblySummary.of(Source.decode(file.name(), file.toBytes())));
      case OBJECT -> of(ObjectFile.read(file.name(), file.toBytes()));
    };
  }

  private static Set<Privilege> of(AssemblySummary file) {
    return file.isOnlyOs() ? Set.of(OS) : file.entersOs() ? Set.of(USER, OS) : Set.of(USER);
  }

  private static Set<Privilege> of(ObjectFile file) {
    Set<Privilege> found = EnumSet.noneOf(Privilege.class);
    for (Segment segment : file.segments()) {
      if (Region.OS_CODE.contains(segment.address())) {
        found.add(OS);
      } else if (Region.USER_CODE.contains(segment.address())) {
        found.add(USER);
      }
    }
    return found.isEmpty() ? Set.of(USER) : found;
  }
}
