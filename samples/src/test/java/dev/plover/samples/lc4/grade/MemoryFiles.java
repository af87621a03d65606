package dev.plover.samples.lc4.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import dev.plover.api.Source;
import dev.plover.api.lc4.ProgramFile;
import dev.plover.api.lc4.grading.Submission;
import dev.plover.samples.cli.FileErrors;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Staff files that are all in one map. The solution is whatever lies under its folder. */
record MemoryFiles(Map<String, byte[]> files) implements StaffFiles {
  static MemoryFiles of(List<Source> sources) {
    return new MemoryFiles(
        sources.stream()
            .collect(Collectors.toMap(Source::name, source -> source.text().getBytes(UTF_8))));
  }

  @Override
  public ProgramFile read(String path) {
    if (!files.containsKey(path)) {
      throw FileErrors.cannot("read", path, new NoSuchFileException(path));
    }
    return ProgramFile.of(path, files.get(path));
  }

  @Override
  public Optional<Submission> solution(String path) {
    Map<String, byte[]> inside = Maps.filterKeys(files, name -> name.startsWith(path + "/"));
    return inside.isEmpty() ? Optional.empty() : Optional.of(Submission.of(path, inside));
  }
}
