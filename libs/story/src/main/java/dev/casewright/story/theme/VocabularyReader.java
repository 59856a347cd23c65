package dev.casewright.story.theme;

import dev.casewright.input.Field;
import dev.casewright.input.Names;
import dev.casewright.logic.generate.Hallmark;
import dev.casewright.story.text.Prose;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the part of a theme from which clues are worded. */
final class VocabularyReader {
    /** The most suspects that a case with a story has, and so the fewest items that a list may offer. */
    static final int LARGEST_CASE = 8;

    static final String SECRET = "secret";
    static final String PLACE = "place";
    private static final String HOUR = "hour";
    private static final List<String> NEEDED = List.of(SECRET, PLACE, HOUR);
    private static final Pattern KEY = Pattern.compile("[a-z]{2,20}");
    /** Words that name something else on a board or in a lead. */
    private static final List<String> TAKEN =
            List.of("suspect", "victim", "witness", "police", "file", "clue", "register", "bearing", "valence");

    private static final int FEWEST_ECHOES = 3;
    private static final List<Hallmark> AXES = List.of(Hallmark.REGISTER, Hallmark.BEARING);

    private VocabularyReader() {}

    /** In the order of a case's categories. {@code props} are the blanks that a motive or confession may use. */
    static List<Vocabulary> categories(Field field, List<String> props) {
        List<Vocabulary> categories = new ArrayList<>();
        NEEDED.forEach(name -> categories.add(category(name, field.get(name), props)));
        String last = lastCategory(field);
        categories.add(category(last, field.get(last), props));
        return List.copyOf(categories);
    }

    private static String lastCategory(Field field) {
        List<String> others = field.memberNames().stream()
                .filter(name -> !NEEDED.contains(name) && field.get(name).isPresent())
                .toList();
        if (others.size() != 1) {
            throw field.bad("needs exactly one category besides secret, place and hour, such as drink; it has "
                    + (others.isEmpty()
                            ? "none"
                            : Prose.series(others.stream().map(Names::quote).toList())));
        }
        String name = others.get(0);
        if (!KEY.matcher(name).matches() || TAKEN.contains(name)) {
            throw field.get(name)
                    .bad("needs another key: one word of 2 to 20 small letters, and none of "
                            + String.join(", ", TAKEN));
        }
        return name;
    }

    static List<Theme.Axis> axes(Field field) {
        field.allowOnly(AXES.stream().map(Hallmark::label).toList());
        return AXES.stream().map(axis -> axis(axis, field.get(axis.label()))).toList();
    }

    private static Vocabulary category(String name, Field field, List<String> props) {
        boolean ordered = name.equals(HOUR);
        List<String> keys = List.of("noun", "heading", "who", "does", "doesNot", "verb", "items");
        field.allowOnly(ordered ? ThemeReader.plus(keys, "unit") : keys);
        Field items = field.get("items");
        String does = aboutItem(field.get("does"));
        String verb = ordered || field.get("verb").isPresent() ? Lines.phrase(field.get("verb")) : null;
        if (verb != null && (name.equals(SECRET) || !does.startsWith(verb + " "))) {
            throw field.get("verb").bad("must be the words with which every \"does\" of the category begins");
        }
        if (ordered && verb != null && verb.matches("(?i)(was|is|has)( .*)?")) {
            throw field.get("verb").bad("must suit two people as well as one, as \"arrived\" does");
        }
        String who = Lines.phrase(field.get("who"), "item", "does");
        if (name.equals(SECRET) || !who.contains("{item}")) {
            Lines.holding("does", field.get("who"), who);
        }
        return new Vocabulary(
                name,
                field.get("noun").isPresent() ? Lines.phrase(field.get("noun")) : name,
                Lines.varied(field.get("heading"), List.of()),
                who,
                does,
                aboutItem(field.get("doesNot")),
                verb,
                ordered
                        ? field.get("unit").list(2, 2).stream()
                                .map(unit -> Lines.phrase(unit))
                                .toList()
                        : List.of(),
                null,
                name.equals(SECRET) ? secrets(items, props) : ordered && !items.isPresent() ? List.of() : plain(items));
    }

    private static String aboutItem(Field field) {
        return Lines.holding("item", field, Lines.phrase(field, "item"));
    }

    private static List<Vocabulary.Entry> plain(Field field) {
        return field.list(LARGEST_CASE, Lines.MOST).stream()
                .map(item -> new Vocabulary.Entry(Lines.phrase(item), null, null, null))
                .toList();
    }

    private static List<Vocabulary.Entry> secrets(Field field, List<String> props) {
        List<String> transgressions = Hallmark.TRANSGRESSION.vocabulary();
        field.allowOnly(transgressions);
        List<Vocabulary.Entry> entries = new ArrayList<>();
        Set<String> deeds = new HashSet<>();
        for (String transgression : transgressions) {
            Set<String> lacking = new TreeSet<>(Hallmark.VALENCE.vocabulary());
            for (Field secret : field.get(transgression).list(1, Lines.MOST)) {
                secret.allowOnly(List.of("name", "valence", "does", "doesNot", "motive", "leverage", "confession"));
                String does = Lines.phrase(secret.get("does"));
                String doesNot = Lines.phrase(secret.get("doesNot"));
                if (!deeds.add(Names.key(does)) || !deeds.add(Names.key(doesNot))) {
                    throw secret.bad("is worded like another secret, so a clue could not tell them apart");
                }
                Vocabulary.Secret story = story(transgression, secret, props);
                lacking.remove(story.valence());
                entries.add(new Vocabulary.Entry(Lines.phrase(secret.get("name")), does, doesNot, story));
            }
            if (!lacking.isEmpty()) {
                throw field.get(transgression).bad("has no secret for a " + String.join(" or a ", lacking));
            }
        }
        return List.copyOf(entries);
    }

    private static Vocabulary.Secret story(String transgression, Field field, List<String> props) {
        return new Vocabulary.Secret(
                transgression,
                field.get("valence").choice("valence", Hallmark.VALENCE.vocabulary(), Function.identity()),
                Lines.varied(field.get("motive"), ThemeReader.plus(props, "culprit", "victim", "house", "police")),
                Lines.template(field.get("leverage"), List.of()),
                Lines.varied(field.get("confession"), props));
    }

    private static Theme.Axis axis(Hallmark axis, Field field) {
        List<String> keys =
                List.of("note", "term", "meaning", "values", "has", "same", "sameAs", "differ", "differsFrom");
        field.allowOnly(axis == Hallmark.BEARING ? ThemeReader.plus(keys, "echoes") : keys);
        Field values = field.get("values").allowOnly(axis.vocabulary());
        Map<String, String> words = new TreeMap<>();
        for (String value : axis.vocabulary()) {
            String phrase = Lines.phrase(values.get(value));
            if (words.containsValue(phrase)) {
                throw values.get(value).bad("is worded like another value");
            }
            words.put(value, phrase);
        }
        return new Theme.Axis(
                axis.label(),
                Lines.varied(field.get("note"), List.of()),
                Lines.template(field.get("term"), List.of()),
                Lines.template(field.get("meaning"), List.of()),
                Collections.unmodifiableMap(words),
                field.get("has").list(1, Lines.MOST).stream()
                        .map(has -> Lines.holding("value", has, Lines.phrase(has, "value")))
                        .toList(),
                Lines.phrases(field.get("same")),
                Lines.phrases(field.get("sameAs")),
                Lines.phrases(field.get("differ")),
                Lines.phrases(field.get("differsFrom")),
                field.get("echoes").isPresent() ? echoes(axis, field.get("echoes")) : Map.of());
    }

    private static Map<String, List<String>> echoes(Hallmark axis, Field field) {
        field.allowOnly(axis.vocabulary());
        Map<String, List<String>> echoes = new TreeMap<>();
        Set<String> seen = new HashSet<>();
        for (String value : axis.vocabulary()) {
            List<String> manners = new ArrayList<>();
            for (Field echo : field.get(value).list(FEWEST_ECHOES, Lines.MOST)) {
                String manner = Lines.template(echo, List.of());
                if (!seen.add(Names.key(manner))) {
                    throw echo.bad("is worded like another echo");
                }
                manners.add(manner);
            }
            echoes.put(value, List.copyOf(manners));
        }
        return Collections.unmodifiableMap(echoes);
    }
}
