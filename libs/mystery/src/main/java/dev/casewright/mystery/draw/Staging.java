package dev.casewright.mystery.draw;

import dev.casewright.logic.generate.GeneratedPuzzle;
import dev.casewright.logic.generate.Hallmark;
import dev.casewright.logic.generate.PuzzleSpec;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses which clues of a puzzle to withhold, and from whom they must be won. */
final class Staging {
    /** At most this share of the clues is withheld, or one a stage. */
    private static final int CLUES_PER_WITHHELD = 3;

    private final Puzzle puzzle;
    private final Solution solution;
    private final Grade grade;
    private final Dice dice;
    private final List<Item> row;
    private final List<Integer> ordinary;

    private Staging(GeneratedPuzzle drawn, PuzzleSpec spec, Dice dice) {
        puzzle = drawn.puzzle();
        solution = drawn.solution();
        grade = spec.grade();
        this.dice = dice;
        row = CaseRecord.culpritRow(puzzle, solution);
        ordinary = dice.shuffled(IntStream.range(0, puzzle.clues().size() - Depositions.statementCount(spec))
                .boxed()
                .toList());
    }

    /** The stages in order, or none if this puzzle has no way to be staged. Any statements must be last, and stay open. */
    static List<Stage> plan(GeneratedPuzzle drawn, CaseOptions options, Dice dice) {
        Staging staging = new Staging(drawn, options.spec(), dice);
        List<Stage> stages = staging.before(List.of(), options.stages());
        return stages.isEmpty() ? stages : staging.filledOut(stages);
    }

    /** The same puzzle with the withheld clues last, so that the open ones have no gap in their numbers, and with valences. */
    static Puzzle arranged(Puzzle puzzle, List<Stage> stages, Dice dice) {
        List<Integer> withheld = Stage.cluesOf(stages);
        Stream<Integer> open =
                IntStream.range(0, puzzle.clues().size()).boxed().filter(clue -> !withheld.contains(clue));
        List<String> valences = dice.shuffled(Hallmark.VALENCE.vocabulary());
        List<Category> categories = new ArrayList<>(puzzle.categories());
        Category secrets = categories.get(CaseRecord.SECRETS);
        Map<String, List<String>> attributes = new LinkedHashMap<>(secrets.attributes());
        attributes.put(
                Hallmark.VALENCE.label(),
                dice.shuffled(IntStream.range(0, puzzle.size())
                        .mapToObj(i -> valences.get(i % valences.size()))
                        .toList()));
        categories.set(CaseRecord.SECRETS, new Category(secrets.name(), secrets.items(), attributes, secrets.values()));
        return new Puzzle(
                categories,
                Stream.concat(open, withheld.stream()).map(puzzle.clues()::get).toList(),
                puzzle.culprit());
    }

    /** Works back from the last stage, with one clue to each. */
    private List<Stage> before(List<Stage> later, int count) {
        if (later.size() == count) {
            return later;
        }
        for (int clue : ordinary) {
            List<Integer> withheld = new ArrayList<>(Stage.cluesOf(later));
            if (withheld.contains(clue) || Stage.finishesRow(puzzle, List.of(clue), row)) {
                continue;
            }
            withheld.add(clue);
            for (Item owner : dice.shuffled(Stage.provable(puzzle, withheld, grade))) {
                List<Stage> longer = new ArrayList<>(later);
                longer.add(0, new Stage(owner, List.of(clue)));
                List<Stage> whole = isGood(longer) ? before(longer, count) : List.of();
                if (!whole.isEmpty()) {
                    return whole;
                }
            }
        }
        return List.of();
    }

    private List<Stage> filledOut(List<Stage> least) {
        List<Stage> stages = least;
        for (int clue : ordinary) {
            List<Integer> withheld = Stage.cluesOf(stages);
            if (withheld.size() < ordinary.size() / CLUES_PER_WITHHELD && !withheld.contains(clue)) {
                List<Stage> fuller = new ArrayList<>(stages);
                int chosen = dice.below(stages.size());
                Stage stage = stages.get(chosen);
                fuller.set(
                        chosen,
                        new Stage(
                                stage.owner(),
                                Stream.concat(stage.clues().stream(), Stream.of(clue))
                                        .toList()));
                stages = isGood(fuller) ? fuller : stages;
            }
        }
        return stages;
    }

    // Beyond being fair: nobody reports on themselves as on a stranger, and a later owner can't be confronted at once.
    private boolean isGood(List<Stage> stages) {
        for (Stage stage : stages) {
            if (stage.clues().stream()
                    .anyMatch(clue -> puzzle.clues().get(clue).mentions().contains(stage.owner()))) {
                return false;
            }
        }
        return Stage.objection(puzzle, solution, grade, stages).isEmpty()
                && (stages.size() == 1
                        || !Stage.provable(puzzle, Stage.cluesOf(stages), grade)
                                .contains(stages.get(1).owner()));
    }
}
