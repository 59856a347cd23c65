package dev.casewright.catalog;

import dev.casewright.catalog.FilterTokens.Token;
import dev.casewright.input.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;

/** Says what was most likely meant by a slip in a filter. Advice is empty where there is none. */
final class FilterAdvice {
    /** How other languages write our signs and words. */
    private static final Map<String, String> FOREIGN = Map.ofEntries(
            Map.entry("==", "="),
            Map.entry(":", "="),
            Map.entry("is", "="),
            Map.entry("=>", ">="),
            Map.entry("≥", ">="),
            Map.entry("=<", "<="),
            Map.entry("≤", "<="),
            Map.entry("<>", "!="),
            Map.entry("=!", "!="),
            Map.entry("!==", "!="),
            Map.entry("≠", "!="),
            Map.entry("&", "and"),
            Map.entry("&&", "and"),
            Map.entry("|", "or"),
            Map.entry("||", "or"));

    private final Vocabulary vocabulary;

    FilterAdvice(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    static String onJoint(Token found) {
        List<String> joints = List.of("and", "or");
        return foreign(found, joints)
                .or(() -> found.isWord()
                                && found.text().length() <= "and".length()
                                && !found.is("tag")
                                && !found.is("not")
                        ? nearest(found.text(), joints)
                        : Optional.empty())
                .map(FilterAdvice::meant)
                .orElse("");
    }

    static String onSign(Token found, List<String> signs) {
        return foreign(found, signs).map(FilterAdvice::meant).orElse("");
    }

    static String onQuote(Token found) {
        return found.text().matches("['\"‘’“”]") ? "leave out the quotes" : "";
    }

    String onCondition(Token found) {
        if (found.is("!")) {
            return meant("not");
        }
        return onQuote(found).isEmpty() ? "write tag = NAME, or a stat and then a sign and a number" : onQuote(found);
    }

    /** For a name after {@code tag =} that is no tag. */
    String onTag(String name) {
        int stat = Names.indexOf(name, vocabulary.statNames());
        return stat >= 0
                ? Names.quote(name) + " is a stat, not a tag; write "
                        + vocabulary.statNames().get(stat) + " >= 1"
                : "no tag " + Names.quote(name) + "; " + toNearest(name, vocabulary.tagNames());
    }

    /** For a name at the start of a condition that is no stat. What follows it tells what it was meant for. */
    String onStat(String name, FilterTokens rest) {
        List<String> tags = vocabulary.tagNames();
        int tag = Names.indexOf(name, tags);
        if (tag >= 0) {
            return Names.quote(name) + " is a tag; write tag = " + tags.get(tag);
        }
        boolean compared = rest.next().text().matches("[<>=!]+");
        String value = rest.next().text();
        if (compared && Names.indexOf(value, tags) >= 0) {
            return "no stat " + Names.quote(name) + "; " + meant("tag = " + tags.get(Names.indexOf(value, tags)));
        }
        Stream<String> others = compared ? Stream.of("tag") : Stream.concat(tags.stream(), Stream.of("tag", "not"));
        List<String> known =
                Stream.concat(vocabulary.statNames().stream(), others).toList();
        return "no " + (compared ? "stat " : "tag or stat ") + Names.quote(name) + "; "
                + nearest(name, known)
                        .map(near -> meant(tags.contains(near) ? "tag = " + near : near))
                        .orElseThrow();
    }

    private static String toNearest(String name, List<String> known) {
        return nearest(name, known).map(FilterAdvice::meant).orElse("this kind has none");
    }

    // Names are long and often cut short, as in "clues" for clue_count, which is further than a slip of the keys.
    private static Optional<String> nearest(String name, List<String> known) {
        JaroWinklerSimilarity likeness = new JaroWinklerSimilarity();
        String typed = Names.key(name);
        String singular = typed.replaceFirst("(?<=.)s$", "");
        return Names.nearest(name, known)
                .or(() -> known.stream()
                        .max(Comparator.comparing(
                                        (String other) -> Names.key(other).startsWith(singular))
                                .thenComparing(other -> Names.key(other).contains(singular))
                                .thenComparing(other -> likeness.apply(typed, Names.key(other)))));
    }

    private static Optional<String> foreign(Token found, List<String> allowed) {
        return Optional.ofNullable(FOREIGN.get(Names.key(found.text()))).filter(allowed::contains);
    }

    private static String meant(String text) {
        return "did you mean " + Names.quote(text) + "?";
    }
}
