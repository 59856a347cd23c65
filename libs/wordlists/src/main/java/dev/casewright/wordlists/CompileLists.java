package dev.casewright.wordlists;

import dev.casewright.wordplay.words.GraphFile;
import dev.casewright.wordplay.words.ShippedList;
import dev.casewright.wordplay.words.WordGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A step of the build. Its arguments are the folder of the lists and the root of the class path that gets their graphs. */
public final class CompileLists {
    private CompileLists() {}

    public static void main(String[] args) throws IOException {
        List<String> full = Files.readAllLines(Path.of(args[0], ShippedList.FULL.title() + ".txt"));
        List<String> common = Files.readAllLines(Path.of(args[0], ShippedList.COMMON.title() + ".txt"));
        Stream<String> twos = full.stream().filter(word -> word.length() == 2);
        Path folder = Files.createDirectories(Path.of(args[1], ShippedList.RESOURCES));
        write(folder, ShippedList.FULL, full);
        write(folder, ShippedList.COMMON, common);
        write(
                folder,
                ShippedList.COMMON_PLUS_TWOS,
                Stream.concat(common.stream(), twos).toList());
    }

    private static void write(Path folder, ShippedList list, List<String> words) throws IOException {
        GraphFile.replace(folder.resolve(list.fileName()), GraphFile.bytes(WordGraph.of(words)));
    }
}
