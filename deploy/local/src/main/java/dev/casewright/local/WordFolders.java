package dev.casewright.local;

import dev.casewright.input.Names;
import dev.casewright.wordlists.ShippedGraphs;
import dev.casewright.wordplay.words.Lexicons;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Where the services find word lists: the user's folders, and one with the shipped graphs, which the solver lacks. */
final class WordFolders {
    private static final String SHIPPED = "words";

    private WordFolders() {}

    static void fill(DataFolder data) throws IOException {
        ShippedGraphs.copyTo(data.scratch().resolve(SHIPPED));
    }

    /** The settings that take the place of those in this environment. */
    static Map<String, String> settings(Map<String, String> environment, DataFolder data) throws IOException {
        List<String> folders = own(environment);
        folders.add(0, data.scratch().resolve(SHIPPED).toString());
        return Map.of(
                Lexicons.SETTING,
                String.join(File.pathSeparator, folders),
                Lexicons.CACHE_SETTING,
                data.resolve("cache").toString());
    }

    /** Absolute, since the services run in other folders. */
    static List<String> own(Map<String, String> environment) {
        List<String> folders = new ArrayList<>();
        for (String folder : environment.getOrDefault(Lexicons.SETTING, "").split(File.pathSeparator, -1)) {
            if (folder.isEmpty()) {
                continue;
            }
            if (!new File(folder).isDirectory()) {
                throw StartFailure.usage(Lexicons.SETTING + ": there is no folder " + Names.quote(folder));
            }
            folders.add(Path.of(folder).toAbsolutePath().toString());
        }
        return folders;
    }
}
