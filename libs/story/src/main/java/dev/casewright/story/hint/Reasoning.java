package dev.casewright.story.hint;

import dev.casewright.logic.proof.Step;
import dev.casewright.logic.proof.Technique;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.story.text.Prose;
import dev.casewright.story.wording.Lexicon;
import dev.casewright.story.wording.Symmetry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says why a proof step follows, in the story's words. */
public final class Reasoning {
    private final Lexicon lexicon;
    private final Puzzle puzzle;

    Reasoning(Lexicon lexicon) {
        this.lexicon = lexicon;
        puzzle = lexicon.puzzle();
    }

    /** What to try, without saying what comes of it. */
    public static String method(Technique technique) {
        return switch (technique) {
            case CLEAR_LINES -> "Rule out what a match that you have made leaves no room for";
            case LAST_OPEN -> "Look for a line of the grid with only one possibility left";
            case SHARE_MARKS ->
                "Take two things that you have matched, and carry what you know of one over to the other";
            case READ_OFF -> "Read the clue beside what you have already marked";
            case NO_FIT -> "Try each open possibility against the clue, and look for one that it can't allow";
            case NO_COMMON_ITEM -> "Look for two things that have no possibility in common in a third list";
            case LOCKED_SET ->
                "Look for a few things that must share the same few partners, which leaves those to nobody else";
            case SUPPOSE, NESTED_GUESS ->
                "Suppose that one open possibility is true, and follow it until something breaks";
        };
    }

    /** The whole argument, from the marks that it rests on to its conclusion. */
    List<String> explain(Step step) {
        List<String> sentences = new ArrayList<>();
        lexicon.attributesIn(step.clues().stream().map(puzzle.clues()::get).toList())
                .forEach(attribute -> sentences.add(table(attribute)));
        List<Testimony> sworn = Testimony.usedBy(step, lexicon);
        if (!sworn.isEmpty()) {
            sentences.add(Testimony.whoTheKillerIs(lexicon));
            sworn.forEach(testimony -> sentences.add(testimony.bothWays()));
        }
        if (!step.given().isEmpty()) {
            sentences.add("You know this much: " + clauses(step.given()) + ".");
        }
        if (!step.chain().isEmpty()) {
            sentences.add(
                    "Suppose that " + lexicon.clause(step.concludes().get(0).opposite()) + ".");
            step.chain().stream().map(this::link).forEach(sentences::add);
        }
        sentences.add(because(step) + ", so " + clauses(step.concludes()) + ".");
        return sentences;
    }

    private String because(Step step) {
        return onOath(step).orElseGet(() -> byTechnique(step));
    }

    /** The reason for a step that reads a sworn statement. A supposition leaves that to its chain. */
    private Optional<String> onOath(Step step) {
        return Testimony.usedBy(step, lexicon).stream()
                .filter(testimony -> step.technique().grade().isAtMost(Grade.HARD))
                .findFirst()
                .map(testimony -> testimony.reason(step));
    }

    private String byTechnique(Step step) {
        return switch (step.technique()) {
            case CLEAR_LINES -> "Nobody has two of a kind and nothing is shared";
            case LAST_OPEN -> "Only one possibility is left";
            case SHARE_MARKS -> "Two descriptions of one person share all that is known of either";
            case READ_OFF -> reading(step);
            case NO_FIT -> "However the rest falls out, the clue can't be true any other way";
            case NO_COMMON_ITEM -> "No " + thirdCategory(step) + " is left that would fit both";
            case LOCKED_SET -> lockedSet(step);
            case SUPPOSE, NESTED_GUESS ->
                step.chain().isEmpty()
                        ? "Supposing otherwise ends in a contradiction"
                        : "That contradicts what came before";
        };
    }

    private String reading(Step step) {
        if (step.given().isEmpty()) {
            return "The clue is enough by itself";
        }
        Clue clue = Symmetry.normal(puzzle.clues().get(step.clues().get(0)));
        Mark found = step.concludes().get(0);
        if (clue instanceof Clue.IfThen rule && rule.consequence().equals(found.asClue())) {
            return "The first part of the clue is true";
        } else if (clue instanceof Clue.IfThen rule
                && rule.condition().equals(found.opposite().asClue())) {
            return "The second part of the clue is false, which means that the first is too";
        } else if (clue instanceof Clue.Either either && either.parts().contains(found.asClue())) {
            return "Only one of the clue's possibilities is left";
        }
        return "Given that, the clue leaves no choice";
    }

    private String thirdCategory(Step step) {
        Mark found = step.concludes().get(0);
        return step.given().stream()
                .flatMap(mark -> Stream.of(mark.a().category(), mark.b().category()))
                .filter(category -> category != found.a().category()
                        && category != found.b().category())
                .findFirst()
                .map(category -> puzzle.categories().get(category).name())
                .orElse("possibility");
    }

    /** The given marks shut some items out of all but as many partners. */
    private String lockedSet(Step step) {
        List<Item> few = step.given().stream().map(Mark::a).distinct().toList();
        List<Item> shutOut = step.given().stream().map(Mark::b).distinct().toList();
        List<String> partners = puzzle.itemsOf(step.concludes().get(0).b().category()).stream()
                .filter(item -> !shutOut.contains(item))
                .map(puzzle::nameOf)
                .toList();
        return "Between them, " + Prose.series(few.stream().map(lexicon::who).toList()) + " must take "
                + Prose.series(partners) + ", and nobody else can";
    }

    private String link(Step step) {
        List<String> clues =
                step.clues().stream().map(clue -> "clue " + (clue + 1)).toList();
        return onOath(step)
                        .map(reason -> "Then take " + Prose.series(clues) + ". " + reason + ", so ")
                        .orElseGet(() -> "Then, by " + (clues.isEmpty() ? "elimination" : Prose.series(clues)) + ", ")
                + clauses(step.concludes()) + ".";
    }

    private String table(Attribute attribute) {
        Map<String, List<String>> holders = new LinkedHashMap<>();
        for (Item item : puzzle.itemsOf(attribute.category())) {
            holders.computeIfAbsent(lexicon.trait(attribute, item), unused -> new ArrayList<>())
                    .add(puzzle.nameOf(item));
        }
        String whose = attribute.category() == CaseRecord.SUSPECTS
                ? ""
                : lexicon.diction().isAuthors() ? "anyone with " : "the holder of ";
        return holders.entrySet().stream()
                .map(trait -> String.join(" or ", trait.getValue()) + " " + trait.getKey())
                .collect(
                        Collectors.joining("; ", "By the " + lexicon.listOf(attribute.category()) + ", " + whose, "."));
    }

    private String clauses(List<Mark> marks) {
        return marks.stream()
                .map(Mark::a)
                .distinct()
                .map(subject -> lexicon.who(subject) + " "
                        + Prose.series(marks.stream()
                                .filter(mark -> mark.a().equals(subject))
                                .map(lexicon::predicate)
                                .toList()))
                .collect(Collectors.joining("; "));
    }
}
