package dev.casewright.cli.play;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The words of a typed line, taken from the left. A name may be several words, in any case, or the start of one. */
public final class Words {
    private static final Set<String> FILLERS =
            Set.of("the", "and", "or", "nor", "in", "at", "with", "to", "about", "of", "has", "had");
    private static final int LONGEST_NAME = 8;

    private final List<String> words;
    private int next;

    public Words(String line) {
        String tidy = Names.tidy(line);
        // A comma ends a word, but a label keeps it as it was typed.
        words = tidy.isEmpty() ? List.of() : List.of(tidy.split("(?<= )|(?<=[,/])(?! )"));
    }

    public boolean isEmpty() {
        return next == words.size();
    }

    /** Takes the next word if it is this one. */
    public boolean skip(String word) {
        boolean found = !isEmpty() && key(phrase(1)).equals(word);
        if (found) {
            next++;
        }
        return found;
    }

    /** All that is left, as it was typed. */
    public String rest() {
        String rest = phrase(words.size() - next);
        next = words.size();
        return rest;
    }

    public void end() {
        if (!isEmpty()) {
            throw slip("didn't expect " + Names.quote(rest()) + " at the end");
        }
    }

    /** The choice that the most words name. The first of a choice's aliases is the one that messages use. */
    public <T> T take(String what, List<T> choices, Function<T, List<String>> aliases) {
        List<String> names =
                choices.stream().map(choice -> aliases.apply(choice).get(0)).toList();
        for (; !isEmpty(); next++) {
            for (int length = Math.min(LONGEST_NAME, words.size() - next); length > 0; length--) {
                String typed = key(phrase(length));
                List<T> found = matching(choices, aliases, typed, String::equals);
                if (found.isEmpty() && !typed.isEmpty() && !FILLERS.contains(typed)) {
                    found = matching(choices, aliases, typed, Words::begins);
                }
                if (found.size() > 1) {
                    throw slip(Names.quote(typed) + " could be " + alternatives(found, aliases));
                }
                if (found.size() == 1) {
                    next += length;
                    return found.get(0);
                }
            }
            String word = key(phrase(1));
            if (!word.isEmpty() && !FILLERS.contains(word)) {
                throw slip("no " + what + " " + Names.quote(word) + "; " + advice(word, names));
            }
        }
        throw slip(
                "which " + what + "? " + (names.isEmpty() ? "There are none" : "One of " + String.join(", ", names)));
    }

    public static BadInputException slip(String reason) {
        return new BadInputException("", reason);
    }

    /** Two swapped letters are too far for {@link Names#advice} in a short word, and are a typist's usual slip. */
    private static String advice(String word, List<String> names) {
        return names.stream()
                .filter(name -> letters(key(name)).equals(letters(word)))
                .findFirst()
                .map(name -> "did you mean " + Names.quote(name) + "?")
                .orElseGet(() -> Names.advice(word, names));
    }

    private static List<Integer> letters(String word) {
        return word.codePoints().sorted().boxed().toList();
    }

    // "s" should find the study, and not every id that begins with "suspect:" or "secret:".
    private static boolean begins(String alias, String typed) {
        return alias.startsWith(typed) && (typed.contains(":") || !alias.matches("\\p{L}+:.*"));
    }

    private static <T> List<T> matching(
            List<T> choices, Function<T, List<String>> aliases, String typed, BiPredicate<String, String> fits) {
        List<T> byName = choices.stream()
                .filter(choice -> fits.test(key(aliases.apply(choice).get(0)), typed))
                .toList();
        return !byName.isEmpty()
                ? byName
                : choices.stream()
                        .filter(choice -> aliases.apply(choice).stream().anyMatch(one -> fits.test(key(one), typed)))
                        .toList();
    }

    /** Two things of one name are told apart by their last aliases, which are their ids. */
    private static <T> String alternatives(List<T> found, Function<T, List<String>> aliases) {
        List<List<String>> all = found.stream().map(aliases).toList();
        boolean distinct = all.stream().map(each -> key(each.get(0))).distinct().count() == all.size();
        return all.stream()
                .map(each -> each.get(distinct ? 0 : each.size() - 1))
                .collect(Collectors.joining(" or "));
    }

    private String phrase(int length) {
        return String.join("", words.subList(next, next + length)).strip();
    }

    private static String key(String text) {
        return Names.key(text.replaceAll("[,/\".]|:$", ""));
    }
}
