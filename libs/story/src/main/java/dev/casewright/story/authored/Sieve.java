package dev.casewright.story.authored;

import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a theme's colour clear of an author's items, since a stray "trunk" or "library" would read as a clue. */
final class Sieve {
    private static final int SHORTEST = 3;

    private final Pattern names;

    Sieve(Puzzle puzzle) {
        Stream<String> items = puzzle.categories().stream().flatMap(category -> category.items().stream());
        Stream<String> partsOfNames = puzzle.categories().get(CaseRecord.SUSPECTS).items().stream()
                .map(name -> name.substring(name.lastIndexOf(' ') + 1));
        names = Pattern.compile(
                Stream.concat(items, partsOfNames)
                        .filter(name -> name.length() >= SHORTEST)
                        .map(Pattern::quote)
                        .map(name -> "|" + name)
                        // With no name to look for, it matches nothing.
                        .collect(Collectors.joining("", "(?<!\\p{L})(?:(?!)", ")(?:e?s)?(?!\\p{L})")),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    boolean passes(String line) {
        return !names.matcher(line).find();
    }

    List<String> clear(List<String> lines) {
        return lines.stream().filter(this::passes).toList();
    }

    /** For a list that can't be empty. */
    List<String> clearest(List<String> lines) {
        return clearest(lines, Function.identity());
    }

    <T> List<T> clearest(List<T> all, Function<T, String> textOf) {
        List<T> clear = all.stream().filter(one -> passes(textOf.apply(one))).toList();
        return clear.isEmpty() ? all : clear;
    }
}
