package dev.casewright.cli.browse;

import dev.casewright.input.Names;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Paths as they are typed, where no system shell is there to expand or complete them. */
record Places(Map<String, String> environment) {
    Path path(String typed) {
        if (typed.isBlank()) {
            throw Order.slip("the file's name is blank");
        }
        try {
            return Path.of(expand(typed));
        } catch (InvalidPathException e) {
            throw Order.slip(Names.quote(typed) + " can't be a file's name");
        }
    }

    /** A word with {@code ~/} in front starts from the home folder. */
    String expand(String word) {
        String home = environment.get("HOME");
        return home != null && word.startsWith("~/") ? home + word.substring(1) : word;
    }

    /** What is in the folder that has been typed so far. Hidden files wait for their dot. */
    List<String> near(String typed) {
        String folder = typed.substring(0, typed.lastIndexOf('/') + 1);
        File[] files = new File(folder.isEmpty() ? "." : expand(folder)).listFiles();
        return files == null
                ? List.of()
                : Stream.of(files)
                        .filter(file -> !file.getName().startsWith(".") || typed.startsWith(folder + "."))
                        .map(file -> folder + file.getName() + (file.isDirectory() ? "/" : ""))
                        .sorted()
                        .toList();
    }

    /** Where typed commands are remembered, or null if there is nowhere to write them. */
    @Nullable
    Path history() {
        String state = environment.getOrDefault("XDG_STATE_HOME", "");
        Path folder = Path.of(state.isBlank() ? expand("~/.local/state") : state, "casewright");
        try {
            return folder.isAbsolute() && Files.isWritable(Files.createDirectories(folder))
                    ? folder.resolve("browse_history")
                    : null;
        } catch (IOException e) {
            return null;
        }
    }
}
