package dev.casewright.story.theme;

import dev.casewright.story.text.Prose;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The items of one category and their grammar.
 *
 * @param noun what the story calls one of its items
 * @param heading what its list means, for the plot
 * @param verb the words with which every {@code does} begins, where there are such
 * @param unit singular and plural, for an ordered category
 * @param scale for an ordered category that is no time, what its values are called: "age" in "a lower age"
 * @param entries empty where the items keep the names that the engine gave them
 */
public record Vocabulary(
        String name,
        String noun,
        String heading,
        String who,
        String does,
        String doesNot,
        @Nullable String verb,
        List<String> unit,
        @Nullable String scale,
        List<Entry> entries) {

    /**
     * An item. Only a secret has the parts after its name.
     */
    public record Entry(
            String name,
            @Nullable String does,
            @Nullable String doesNot,
            @Nullable Secret secret) {}

    /**
     * The story behind a secret.
     *
     * @param valence whether its holder did it, suffered it or saw it
     * @param motive a sentence on why its holder would kill
     * @param leverage the thing that is laid before its holder
     * @param confession what its holder then says, be they the killer or not
     */
    public record Secret(String transgression, String valence, String motive, String leverage, String confession) {}

    /** The ways to speak of one item: "the guest in the attic", "was in the attic", "was not in the attic". */
    public record Words(String who, String does, String doesNot) {}

    /** A name that isn't listed takes the category's grammar, so a stored case outlives a change to the list. */
    public Words words(String item) {
        Map<String, String> name = Map.of("item", item);
        Optional<Entry> entry = entry(item);
        String positive = Prose.fill(entry.map(Entry::does).orElse(does), name);
        String negative = Prose.fill(entry.map(Entry::doesNot).orElse(doesNot), name);
        return new Words(Prose.fill(who, Map.of("item", item, "does", positive)), positive, negative);
    }

    Vocabulary cutTo(List<String> items) {
        List<Entry> kept =
                entries.stream().filter(entry -> items.contains(entry.name())).toList();
        return new Vocabulary(name, noun, heading, who, does, doesNot, verb, unit, scale, kept);
    }

    public Optional<Secret> secret(String item) {
        return entry(item).map(Entry::secret);
    }

    public Optional<Entry> entry(String item) {
        return entries.stream().filter(entry -> entry.name().equals(item)).findFirst();
    }
}
