package dev.casewright.wordplay.words;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lists within reach under one set of settings: the shipped ones, those in the folders, and those in the cache. */
final class Shelf {
    private static final Pattern LICENSED =
            Pattern.compile("(?i)(NWL|NSWL|OWL|OTCWL|TWL|OSPD|WOW|CSW|OSW|SOWPODS|COLLINS)[-_]?\\d*");
    private static final String FOLDER = "the folder that " + Lexicons.SETTING + " names";

    private final ListFolders folders;
    private final GraphCache cache;
    private final ListFiles files;
    private final Map<ShippedList, WordList> shipped = new EnumMap<>(ShippedList.class);
    private final Lexicon shippedPair;
    /** By digest, so that a list that several files or records lead to is in memory once. */
    private final Map<String, WordGraph> graphs = new ConcurrentHashMap<>();

    /** By digests alone, since a record may call a list anything, and each entry compiles graphs of its own. */
    private final Map<List<String>, Lexicon> pairs = new ConcurrentHashMap<>();

    Shelf(Map<String, String> environment) {
        folders = new ListFolders(environment.getOrDefault(Lexicons.SETTING, ""));
        cache = GraphCache.of(environment);
        files = new ListFiles(cache);
        for (ShippedList list : ShippedList.values()) {
            shipped.put(list, new WordList(list.title(), () -> loadShipped(list)));
        }
        shippedPair = new Lexicon(
                shipped(ShippedList.FULL), shipped(ShippedList.COMMON), shipped(ShippedList.COMMON_PLUS_TWOS));
    }

    /** A shipped list stands in for one that is null. */
    Lexicon pair(@Nullable WordList full, @Nullable WordList common) {
        WordList all = full != null ? full : shipped(ShippedList.FULL);
        WordList some = common != null ? common : shipped(ShippedList.COMMON);
        if (all.equals(shipped(ShippedList.FULL)) && some.equals(shipped(ShippedList.COMMON))) {
            return shippedPair;
        }
        return pairs.computeIfAbsent(
                        List.of(all.graph().digest(), some.graph().digest()), key -> new Lexicon(all, some, cache))
                .namedAs(all, some);
    }

    /** A file if there is one at this path, or else a name. */
    WordList open(String pathOrName) {
        File file = new File(pathOrName);
        if (file.exists()) {
            return load(file.toPath(), pathOrName);
        }
        if (!ListFolders.isName(pathOrName)) {
            throw new BadInputException("", "there is no file " + Names.quote(pathOrName));
        }
        return byName(pathOrName, "file or word list", ", or give the file's path");
    }

    WordList named(String name) {
        if (!ListFolders.isName(name)) {
            throw new BadInputException(
                    "", Names.quote(name) + " is not the name of a word list; " + Names.advice(name, names()));
        }
        return byName(name, "word list", "");
    }

    WordList find(String name, String digest) {
        Optional<WordList> own = shippedNamed(name);
        WordGraph known = graphs.get(digest);
        if (own.isPresent() && own.get().graph().digest().equals(digest)) {
            return own.get();
        }
        if (known == null) {
            known = cache.find(digest).map(this::shared).orElse(null);
        }
        if (known != null) {
            return WordList.of(name, known);
        }
        List<Path> candidates = folders.named(name);
        for (Path file : candidates) {
            WordGraph graph = load(file, String.valueOf(file.getFileName())).graph();
            if (graph.digest().equals(digest)) {
                return WordList.of(name, graph);
            }
        }
        throw new BadInputException(
                "",
                "the puzzle was made with the word list " + name + ", "
                        + (own.isEmpty() && candidates.isEmpty()
                                ? "which isn't here; put it in "
                                : "and the list of that name here has other words; put the original in ")
                        + FOLDER + ", as " + name + ".txt" + folders.fault());
    }

    List<String> names() {
        return Stream.concat(
                        Stream.of(ShippedList.values()).map(ShippedList::title),
                        folders.files().stream().map(ListFolders::nameOf))
                .distinct()
                .toList();
    }

    private WordList byName(String given, String what, String otherWay) {
        String name = ListFolders.nameOf(given);
        return shippedNamed(name)
                .or(() -> folders.named(name).stream()
                        .findFirst()
                        .map(file -> load(file, String.valueOf(file.getFileName()))))
                .orElseThrow(() -> new BadInputException(
                        "",
                        (LICENSED.matcher(name).matches()
                                        ? name
                                                + " is a licensed word list, so Casewright doesn't come with it. If you have a copy, save it"
                                        : "there is no " + what + " " + Names.quote(given) + "; "
                                                + sentence(Names.advice(name, names())) + " To add a list, save it")
                                + " with one word on each line as " + name + ".txt in " + FOLDER + folders.fault()
                                + otherWay));
    }

    private static String sentence(String advice) {
        return advice.endsWith("?") ? advice : advice + ".";
    }

    private WordList load(Path file, String label) {
        return WordList.of(ListFolders.nameOf(file), shared(files.load(file, label)));
    }

    private WordGraph shared(WordGraph graph) {
        return graphs.computeIfAbsent(graph.digest(), digest -> graph);
    }

    private WordList shipped(ShippedList list) {
        return Objects.requireNonNull(shipped.get(list));
    }

    private Optional<WordList> shippedNamed(String name) {
        return shipped.values().stream()
                .filter(list -> list.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private WordGraph loadShipped(ShippedList list) {
        try (InputStream in = Shelf.class.getResourceAsStream(ShippedList.RESOURCES + list.fileName())) {
            if (in != null) {
                return shared(GraphFile.read(in));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(list.fileName(), e);
        }
        return folders.files().stream()
                .filter(file -> file.endsWith(list.fileName()))
                .findFirst()
                .map(file -> load(file, list.fileName()).graph())
                .orElseThrow(() -> new BadInputException(
                        "",
                        "this program carries no word list, and " + list.fileName() + " is not in " + FOLDER
                                + folders.fault() + "; see docs/word-lists.md"));
    }
}
