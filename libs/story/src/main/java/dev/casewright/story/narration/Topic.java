package dev.casewright.story.narration;

import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.story.theme.Theme;
import dev.casewright.story.wording.Lexicon;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a clue is about, which decides who could know it and what reason they can give.
 *
 * @param names what a lead may call it: a category or an attribute, "whose place" for one place and two suspects, or
 *     "which place" for one person and two places
 * @param subjects every category and attribute that it speaks of, but the suspects
 */
record Topic(Set<String> names, Set<String> subjects) {

    static Topic of(Lexicon lexicon, Clue clue) {
        Puzzle puzzle = lexicon.puzzle();
        Set<String> measures = new HashSet<>();
        lexicon.attributesIn(List.of(clue)).forEach(attribute -> measures.add(attribute.name()));
        orders(clue).forEach(in -> measures.add(puzzle.categories().get(in).name()));
        Set<String> subjects = new HashSet<>(measures);
        clue.mentions().stream()
                .filter(item -> item.category() != CaseRecord.SUSPECTS)
                .forEach(item -> subjects.add(categoryOf(puzzle, item)));

        Set<String> names = new HashSet<>();
        if (subjects.size() == 1) {
            names.addAll(subjects);
        }
        if (!(clue instanceof Clue.Compound)) {
            names.addAll(measures);
        } else if (measures.isEmpty()) {
            choice(puzzle, clue.mentions()).ifPresent(names::add);
        }
        return new Topic(names, subjects);
    }

    /** To know that whoever was in the attic drank port takes a knowledge of both places and drinks. */
    boolean isKnownTo(Theme.Persona persona) {
        List<String> knows = persona.knows();
        return knows == null
                || (!subjects.isEmpty() && knows.containsAll(subjects))
                || (subjects.size() == 1 && !Collections.disjoint(knows, names));
    }

    private static Stream<Integer> orders(Clue clue) {
        if (clue instanceof Clue.Ordering ordering) {
            return Stream.of(ordering.in());
        }
        return clue instanceof Clue.Compound compound
                ? compound.parts().stream().flatMap(Topic::orders)
                : Stream.empty();
    }

    private static Optional<String> choice(Puzzle puzzle, List<Item> mentions) {
        List<Item> once = mentions.stream()
                .filter(item -> Collections.frequency(mentions, item) == 1)
                .toList();
        if (mentions.size() != 4
                || once.size() != 2
                || once.get(0).category() != once.get(1).category()) {
            return Optional.empty();
        }
        Item shared = mentions.stream()
                .filter(item -> !once.contains(item))
                .findFirst()
                .orElseThrow();
        return Optional.of(
                once.get(0).category() == CaseRecord.SUSPECTS
                        ? "whose " + categoryOf(puzzle, shared)
                        : "which " + categoryOf(puzzle, once.get(0)));
    }

    private static String categoryOf(Puzzle puzzle, Item item) {
        return puzzle.categories().get(item.category()).name();
    }
}
