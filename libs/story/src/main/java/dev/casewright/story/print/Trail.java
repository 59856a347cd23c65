package dev.casewright.story.print;

import dev.casewright.input.BadInputException;
import dev.casewright.kinds.page.Block;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.budget.GaveUpException;
import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.proof.Technique;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.OpenClues;
import dev.casewright.story.hint.Reasoning;
import dev.casewright.story.text.Prose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Hints for a reader whose marks we can't see. The proof is cut at each match that takes a clue. A hint names the match
 * to look for and the clues to use, and what it leads to is printed with the solution.
 */
final class Trail {
    private static final String NO_BREAK_SPACE = "\u00A0";

    private final Puzzle puzzle;
    private final Solution solution;
    private final List<Layout.Entry> files;
    private final List<Step> steps = new ArrayList<>();
    private final Set<Step> hinted = new HashSet<>();
    private final List<Stop> stops = new ArrayList<>();

    /** {@code files} is empty for a bare puzzle. */
    Trail(CaseRecord record, List<Layout.Entry> files) {
        this.files = files;
        puzzle = record.puzzle();
        solution = record.solution();
        List<Layout.Entry> withheld =
                files.stream().filter(file -> file.stage() > 0).toList();
        for (int stage = 0; stage < withheld.size(); stage++) {
            earn(withheld.subList(stage, withheld.size()), record.grade());
        }
        deduce(puzzle, Grade.TRIAL).steps().forEach(this::take);
    }

    private record Stop(String hint, String finding) {}

    List<Block> hints() {
        return IntStream.range(0, stops.size())
                .<Block>mapToObj(i -> new Block.Item(label(i), stops.get(i).hint(), false))
                .toList();
    }

    List<Block> findings() {
        return List.of(
                new Block.Heading("Where the hints lead"),
                new Block.Paragraph(IntStream.range(0, stops.size())
                        .mapToObj(i -> label(i) + NO_BREAK_SPACE + stops.get(i).finding())
                        .collect(Collectors.joining(" "))));
    }

    /** A bare number would pass for a clue's. */
    private static String label(int stop) {
        return "h" + (stop + 1) + ".";
    }

    /** Goes as far as the secret that opens the first of these files, with none of their clues. */
    private void earn(List<Layout.Entry> withheld, Grade grade) {
        Item owner = new Item(CaseRecord.SUSPECTS, withheld.get(0).author().index());
        Mark secret = new Mark(owner, solution.partnerOf(owner, CaseRecord.SECRETS), true);
        Puzzle open = OpenClues.without(
                puzzle, withheld.stream().flatMap(file -> file.clues().stream()).toList());
        if (!known().contains(secret)) {
            deduce(open, grade).supportOf(List.of(secret)).forEach(this::take);
        }
        stops.add(new Stop(
                "You have enough to work out the secret of " + puzzle.nameOf(owner) + ". Confront them with it.",
                match(secret) + " Confronting them opens " + withheld.get(0).id() + "."));
    }

    private Proof deduce(Puzzle open, Grade ceiling) {
        try {
            return Prover.deduce(open, known(), ceiling, Budget.standard());
        } catch (GaveUpException e) {
            throw new BadInputException("puzzle", "the proof for its hints " + e.getMessage());
        }
    }

    private List<Mark> known() {
        return steps.stream().flatMap(step -> step.concludes().stream()).toList();
    }

    private void take(Step step) {
        steps.add(step);
        step.concludes().stream().filter(Mark::together).findFirst().ifPresent(this::stopAt);
    }

    private void stopAt(Mark match) {
        List<Step> fresh = new Proof(steps, false)
                .supportOf(List.of(match)).stream()
                        .filter(step -> !hinted.contains(step))
                        .toList();
        List<Integer> clues =
                fresh.stream().flatMap(step -> step.clues().stream()).distinct().toList();
        Technique hardest = fresh.stream()
                .map(Step::technique)
                .max(Comparator.naturalOrder())
                .orElse(Technique.LAST_OPEN);
        if (clues.isEmpty() && hardest.grade() == Grade.EASY) {
            return;
        }
        hinted.addAll(fresh);
        String sought = "Find which "
                + puzzle.categories().get(match.b().category()).name() + " goes with " + puzzle.nameOf(match.a());
        String means = clues.isEmpty() ? "." : ", using " + cite(clues) + ".";
        String method = hardest.grade() == Grade.EASY ? "" : " " + Reasoning.method(hardest) + ".";
        stops.add(new Stop(sought + means + method, match(match)));
    }

    private String match(Mark mark) {
        return puzzle.nameOf(mark.a()) + " goes with " + puzzle.nameOf(mark.b()) + ".";
    }

    /** An echo has no number on the page, so it is cited by its two files. */
    private String cite(List<Integer> clues) {
        List<String> numbers = new ArrayList<>();
        List<String> echoes = new ArrayList<>();
        for (int clue : clues) {
            List<String> holders = files.stream()
                    .filter(file -> file.clues().contains(clue) || file.echoes().contains(clue))
                    .map(Layout.Entry::id)
                    .toList();
            if (holders.size() > 1) {
                echoes.add("an echo in " + Prose.series(holders));
            } else {
                numbers.add(String.valueOf(clue + 1));
            }
        }
        Stream<String> numbered = numbers.isEmpty()
                ? Stream.empty()
                : Stream.of((numbers.size() == 1 ? "clue " : "clues ") + Prose.series(numbers));
        return String.join(", with ", Stream.concat(numbered, echoes.stream()).toList());
    }
}
