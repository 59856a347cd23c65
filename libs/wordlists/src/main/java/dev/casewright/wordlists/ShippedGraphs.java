package dev.casewright.wordlists;

import dev.casewright.wordplay.words.GraphFile;
import dev.casewright.wordplay.words.ShippedList;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Hands the shipped graphs to a program that doesn't carry them. */
public final class ShippedGraphs {
    private ShippedGraphs() {}

    /** Fills the folder that the one argument names, as a container does before the solver's starts. */
    public static void main(String[] args) throws IOException {
        copyTo(Path.of(args[0]));
    }

    /** Puts them in this folder, with their notice. */
    public static void copyTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        copy("NOTICE", folder);
        for (ShippedList list : ShippedList.values()) {
            copy(list.fileName(), folder);
        }
    }

    private static void copy(String resource, Path folder) throws IOException {
        try (InputStream in = ShippedGraphs.class.getResourceAsStream(ShippedList.RESOURCES + resource)) {
            GraphFile.replace(
                    folder.resolve(resource),
                    Objects.requireNonNull(in, resource).readAllBytes());
        }
    }
}
