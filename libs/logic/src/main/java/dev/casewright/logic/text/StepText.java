package dev.casewright.logic.text;

import dev.casewright.logic.proof.Step;
import dev.casewright.logic.proof.Technique;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** Plain English for a step of a proof, with no theme. Clues are numbered from 1. */
public final class StepText {
    private final ClueText words;

    private StepText(Puzzle puzzle) {
        words = new ClueText(puzzle);
    }

    /** One paragraph. That of a supposition holds its whole chain. */
    public static String of(Puzzle puzzle, Step step) {
        return String.join(" ", sentences(puzzle, step));
    }

    /** One sentence, or for a supposition one for its start, one for each link of its chain and one for its end. */
    public static List<String> sentences(Puzzle puzzle, Step step) {
        StepText text = new StepText(puzzle);
        if (step.technique() != Technique.SUPPOSE) {
            return List.of(text.sentence(step));
        }
        Step last = step.chain().get(step.chain().size() - 1);
        Mark clash = last.concludes().get(last.concludes().size() - 1);
        List<String> sentences = new ArrayList<>();
        sentences.add(
                "Suppose that " + text.marks(List.of(step.concludes().get(0).opposite())) + ".");
        step.chain().forEach(link -> sentences.add(text.sentence(link)));
        sentences.add("But " + text.marks(List.of(clash.opposite())) + ", so the supposition fails: "
                + text.marks(step.concludes()) + ".");
        return sentences;
    }

    private String sentence(Step step) {
        String given = marks(step.given());
        String concludes = marks(step.concludes());
        String since = given.isEmpty() ? "" : ", since " + given;
        return switch (step.technique()) {
            case CLEAR_LINES, SHARE_MARKS -> "Since " + given + ": " + concludes + ".";
            case LAST_OPEN -> "Since " + given + ", one choice is left: " + concludes + ".";
            case READ_OFF -> "By clue " + (step.clues().get(0) + 1) + since + ": " + concludes + ".";
            case NO_FIT ->
                "Clue " + (step.clues().get(0) + 1) + " could not hold otherwise" + since + ": " + concludes + ".";
            case NO_COMMON_ITEM -> noCommonItem(step, given, concludes);
            case LOCKED_SET -> lockedSet(step, concludes);
            case SUPPOSE, NESTED_GUESS ->
                "Every other guess ends in a contradiction, though only after further guesses: " + concludes + ".";
        };
    }

    private String noCommonItem(Step step, String given, String concludes) {
        Mark pair = step.concludes().get(0);
        Mark first = step.given().get(0);
        Item third = first.a().equals(pair.a()) || first.a().equals(pair.b()) ? first.b() : first.a();
        return "Since " + given + ", the two have no " + words.category(third.category()) + " in common: " + concludes
                + ".";
    }

    // The given marks confine the members of the set, and the conclusions keep everyone else from its partners.
    private String lockedSet(Step step, String concludes) {
        return "Since " + marks(step.given()) + ", those items use up all the choices that they have left: " + concludes
                + ".";
    }

    /** Ruled-out cells are grouped by the item that most of them share. */
    private String marks(List<Mark> marks) {
        List<String> clauses = new ArrayList<>();
        List<Mark> struck = new ArrayList<>();
        for (Mark mark : marks) {
            if (mark.together()) {
                clauses.add(words.name(mark.a()) + " goes with " + words.name(mark.b()));
            } else {
                struck.add(mark);
            }
        }
        while (!struck.isEmpty()) {
            Mark first = struck.get(0);
            Item subject =
                    naming(struck, first.b()).size() > naming(struck, first.a()).size() ? first.b() : first.a();
            List<Mark> group = naming(struck, subject);
            struck.removeAll(group);
            List<Item> others = group.stream()
                    .map(mark -> mark.a().equals(subject) ? mark.b() : mark.a())
                    .toList();
            clauses.add(words.name(subject) + " does not go with " + words.names(others, "or"));
        }
        return String.join(", and ", clauses);
    }

    private static List<Mark> naming(List<Mark> marks, Item item) {
        return marks.stream()
                .filter(mark -> mark.a().equals(item) || mark.b().equals(item))
                .toList();
    }
}
