package dev.casewright.story.authored;

import dev.casewright.input.Field;
import dev.casewright.input.Names;
import dev.casewright.story.text.Yaml;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine's words for categories that no theme has heard of, from phrasebook.yaml. */
final class Phrasebook {
    private static final int MOST = 1_000;
    private static final Field FILE = Yaml.parse(Yaml.resource(Phrasebook.class, "phrasebook.yaml"));

    static final List<String> PEOPLE = texts(FILE.get("people"));
    static final List<String> ROLES = texts(FILE.get("roles"));
    static final List<String> KINDS = texts(FILE.get("kinds"));
    static final List<String> NUMBERED = texts(FILE.get("numbered"));
    static final List<String> COLOURS = texts(FILE.get("colours"));
    static final List<String> QUANTITIES = texts(FILE.get("quantities"));
    static final List<String> LEAVING = texts(FILE.get("leaving"));
    static final List<String> DEATHS = texts(FILE.get("deaths"));
    static final List<String> SKETCHES = texts(FILE.get("sketches"));

    private static final List<Entry> THINGS =
            FILE.get("things").list(1, MOST).stream().map(Phrasebook::entry).toList();
    private static final List<String> NOUNS = Stream.of(
                    PEOPLE,
                    ROLES,
                    KINDS,
                    QUANTITIES,
                    LEAVING,
                    FILE.get("motives").memberNames(),
                    THINGS.stream().flatMap(entry -> entry.nouns().stream()).toList())
            .flatMap(List::stream)
            .toList();

    private Phrasebook() {}

    /** Which items take "the". */
    enum Article {
        ALL,
        NONE,
        LOWER_CASE
    }

    /** The grammar of some nouns, in which {@code {it}} is an item with its article. */
    record Entry(
            List<String> nouns,
            Article article,
            @Nullable String verb,
            String does,
            String doesNot,
            @Nullable String who) {}

    static Optional<Entry> entryFor(String noun) {
        return THINGS.stream().filter(entry -> entry.nouns().contains(noun)).findFirst();
    }

    /** A name as a story uses it: with spaces for underscores and, if it is a word of this book, singular and in lower case. */
    static String noun(String name) {
        String spaced = Names.tidy(name.replaceAll("(?<=[^_])_(?=[^_])", " "));
        String key = Names.key(spaced);
        return Stream.of(key, key.replaceFirst("s$", ""), key.replaceFirst("es$", ""), key.replaceFirst("ies$", "y"))
                .filter(NOUNS::contains)
                .findFirst()
                .orElse(spaced);
    }

    /** Sentences on why the holder of a secret or a motive killed. */
    static List<String> motives(String noun) {
        return texts(FILE.get("motives").get(noun));
    }

    private static Entry entry(Field field) {
        field.allowOnly(List.of("nouns", "the", "verb", "does", "doesNot", "who"));
        Field the = field.get("the");
        return new Entry(
                texts(field.get("nouns")),
                the.isPresent() ? the.choice("article", List.of(Article.values()), Article::name) : Article.LOWER_CASE,
                field.get("verb").node().textValue(),
                field.get("does").text(MOST),
                field.get("doesNot").text(MOST),
                field.get("who").node().textValue());
    }

    private static List<String> texts(Field list) {
        return list.list(1, MOST).stream().map(text -> text.text(MOST)).toList();
    }
}
