package dev.casewright.story.narration;

import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.story.wording.Lexicon;
import java.util.Collections;
import java.util.List;

/** What a clue is about, so that the line that leads up to it can give a fitting reason. */
final class Topic {
    private Topic() {}

    /**
     * A category or an attribute; "whose place" for one place and two suspects; "which place" for one person and two
     * places; or the empty string.
     */
    static String of(Lexicon lexicon, Clue clue) {
        Puzzle puzzle = lexicon.puzzle();
        if (clue instanceof Clue.Compound) {
            return choice(puzzle, clue.mentions());
        }
        List<Attribute> attributes = lexicon.attributesIn(List.of(clue));
        if (!attributes.isEmpty()) {
            return attributes.get(0).name();
        }
        List<Item> described = clue.mentions().stream()
                .filter(item -> item.category() != CaseRecord.SUSPECTS)
                .toList();
        return described.stream().map(Item::category).distinct().count() == 1
                ? categoryOf(puzzle, described.get(0))
                : "";
    }

    private static String choice(Puzzle puzzle, List<Item> mentions) {
        List<Item> once = mentions.stream()
                .filter(item -> Collections.frequency(mentions, item) == 1)
                .toList();
        if (mentions.size() != 4
                || once.size() != 2
                || once.get(0).category() != once.get(1).category()) {
            return "";
        }
        Item shared = mentions.stream()
                .filter(item -> !once.contains(item))
                .findFirst()
                .orElseThrow();
        return once.get(0).category() == CaseRecord.SUSPECTS
                ? "whose " + categoryOf(puzzle, shared)
                : "which " + categoryOf(puzzle, once.get(0));
    }

    private static String categoryOf(Puzzle puzzle, Item item) {
        return puzzle.categories().get(item.category()).name();
    }
}
