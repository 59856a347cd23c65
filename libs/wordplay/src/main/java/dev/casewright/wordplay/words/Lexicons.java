package dev.casewright.wordplay.words;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds lexicons, and keeps them, so asking again is cheap. A list that can't be had is a {@link BadInputException} that
 * says how to supply it. A method that takes no environment uses the process's.
 */
public final class Lexicons {
    /** Names the folders with further lists, separated as in {@code PATH}. */
    public static final String SETTING = "CASEWRIGHT_LEXICONS";
    /** Names the folder where compiled lists are kept, in place of the user's cache folder. */
    public static final String CACHE_SETTING = "CASEWRIGHT_CACHE";

    private static final Map<List<String>, Shelf> SHELVES = new ConcurrentHashMap<>();

    private Lexicons() {}

    /** Nothing is loaded until a graph or the reference is asked for. */
    public static Lexicon shipped() {
        return shelf(System.getenv()).pair(null, null);
    }

    public static Lexicon open(@Nullable String lexicon, @Nullable String commonWords) {
        return open(lexicon, commonWords, System.getenv());
    }

    /** Each is a path or a name, or null for the shipped list. Common words that the full list lacks are left out. */
    public static Lexicon open(
            @Nullable String lexicon, @Nullable String commonWords, Map<String, String> environment) {
        return pair(lexicon, commonWords, shelf(environment), Shelf::open);
    }

    public static Lexicon named(String lexicon) {
        return named(lexicon, null);
    }

    public static Lexicon named(@Nullable String lexicon, @Nullable String commonWords) {
        return named(lexicon, commonWords, System.getenv());
    }

    /** For a service's callers, who may give a name and never a path. */
    public static Lexicon named(
            @Nullable String lexicon, @Nullable String commonWords, Map<String, String> environment) {
        return pair(lexicon, commonWords, shelf(environment), Shelf::named);
    }

    public static Lexicon find(JsonNode reference) {
        return find(reference, System.getenv());
    }

    /** The lexicon that gave this {@link Lexicon#reference}, with exactly the words that it had. */
    public static Lexicon find(JsonNode reference, Map<String, String> environment) {
        Field given = Field.root(reference);
        String name = name(given.get("name"));
        String digest = digest(given.get("digest"));
        String common = name(given.get("common"));
        String commonDigest = digest(given.get("commonDigest"));
        Shelf shelf = shelf(environment);
        return shelf.pair(shelf.find(name, digest), shelf.find(common, commonDigest));
    }

    private static Lexicon pair(
            @Nullable String full, @Nullable String common, Shelf shelf, BiFunction<Shelf, String, WordList> way) {
        return shelf.pair(
                full == null ? null : way.apply(shelf, full), common == null ? null : way.apply(shelf, common));
    }

    private static String name(Field field) {
        String name = field.text(ListFolders.LONGEST_NAME);
        if (!ListFolders.isName(name)) {
            throw field.bad("expected a word list's name, of letters, digits, dots, dashes and underscores");
        }
        return name;
    }

    private static String digest(Field field) {
        String digest = field.text(Digests.LENGTH);
        if (!Digests.isOne(digest)) {
            throw field.bad("expected " + Digests.LENGTH + " hexadecimal digits");
        }
        return digest;
    }

    private static Shelf shelf(Map<String, String> environment) {
        List<String> settings = Stream.of(SETTING, CACHE_SETTING, "XDG_CACHE_HOME", "HOME")
                .map(name -> environment.getOrDefault(name, ""))
                .toList();
        return SHELVES.computeIfAbsent(settings, key -> new Shelf(environment));
    }
}
