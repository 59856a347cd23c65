package dev.casewright.wordplay.words;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folders that the setting names. They are listed anew each time, so a list can be added to a running service. */
final class ListFolders {
    static final int LONGEST_NAME = 60;

    private static final Pattern SUFFIX = Pattern.compile("(?i)\\.(txt|graph)$");
    private static final Pattern UNFIT = Pattern.compile("[^A-Za-z0-9_.-]+");

    private final List<String> folders;

    ListFolders(String setting) {
        this.folders = Stream.of(setting.split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .toList();
    }

    /** A file's name without its ending, in the characters that every notation can carry. */
    static String nameOf(String fileName) {
        String name = UNFIT.matcher(SUFFIX.matcher(fileName).replaceFirst("")).replaceAll("_");
        return name.isEmpty() ? "_" : name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }

    static String nameOf(Path file) {
        return nameOf(String.valueOf(file.getFileName()));
    }

    static boolean isName(String text) {
        return !text.isEmpty()
                && text.length() <= LONGEST_NAME
                && !UNFIT.matcher(text).find();
    }

    List<Path> named(String name) {
        return files().stream()
                .filter(file -> nameOf(file).equalsIgnoreCase(name))
                .toList();
    }

    List<Path> files() {
        return folders.stream().flatMap(folder -> listing(folder).stream()).toList();
    }

    /** What to add to a message about a missing list, if a folder may be the cause. */
    String fault() {
        for (String folder : folders) {
            if (!new File(folder).isDirectory() || !new File(folder).canRead()) {
                return " (the setting names something that is not a readable folder)";
            }
        }
        return "";
    }

    private static List<Path> listing(String folder) {
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            return files.filter(file -> SUFFIX.matcher(file.toString()).find() && Files.isRegularFile(file))
                    .filter(file -> !nameOf(file).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException | InvalidPathException e) {
            return List.of();
        }
    }
}
