package dev.casewright.mystery.draw;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.proof.Survey;
import dev.casewright.logic.proof.Technique;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.puzzle.Statement;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What can be counted of a case, from its clues, its layout and one proof. No name or prose comes into it. */
final class Traits {
    private final Puzzle puzzle;
    private final List<Layout.Entry> files;
    private final boolean liar;
    private final Survey survey;
    private final Grade grade;
    private final List<Step> steps;
    private final Mark naming;
    private final Map<Op, Integer> byOperator = new EnumMap<>(Op.class);
    private final Map<Technique, Integer> byTechnique = new EnumMap<>(Technique.class);
    private final int[] readings;
    private final int[] mentions;
    private final int cluesToCulprit;

    /** {@code solution} is the puzzle's only one. A bare puzzle has no layout. */
    Traits(Puzzle puzzle, Solution solution, @Nullable Layout layout, boolean liar, Budget budget) {
        this.puzzle = puzzle;
        this.files = layout == null ? List.of() : layout.files();
        this.liar = liar;
        survey = Survey.of(puzzle, budget);
        grade = survey.proof().grade();
        steps = survey.proof().folded();
        Item sign = Objects.requireNonNull(puzzle.culprit());
        naming = new Mark(solution.partnerOf(sign, CaseRecord.SUSPECTS), sign, true);
        readings = new int[puzzle.clues().size()];
        mentions = new int[puzzle.size()];
        puzzle.clues().forEach(this::count);
        for (Step step : steps) {
            byTechnique.merge(step.technique(), 1, Integer::sum);
            step.clues().forEach(clue -> readings[clue]++);
        }
        BitSet needed = new BitSet();
        survey.proof().supportOf(List.of(naming)).forEach(step -> step.clues().forEach(needed::set));
        cluesToCulprit = needed.cardinality();
    }

    // Every suspect swears one statement, so its frame says nothing of the mix of operators or of who is talked about.
    private void count(Clue clue) {
        Optional<Statement> sworn = liar ? Statement.of(puzzle, clue) : Optional.empty();
        if (sworn.isEmpty()) {
            byOperator.merge(clue.op(), 1, Integer::sum);
        }
        List<Item> named = sworn.map(Statement::claim).orElse(clue).mentions();
        for (int i = 0; i < named.size(); i++) {
            if (named.get(i).category() == CaseRecord.SUSPECTS && named.indexOf(named.get(i)) == i) {
                mentions[named.get(i).index()]++;
            }
        }
    }

    Puzzle puzzle() {
        return puzzle;
    }

    List<Layout.Entry> files() {
        return files;
    }

    boolean hasLiar() {
        return liar;
    }

    Survey survey() {
        return survey;
    }

    Grade grade() {
        return grade;
    }

    int clues() {
        return readings.length;
    }

    int clues(Op op) {
        return byOperator.getOrDefault(op, 0);
    }

    int operators() {
        return byOperator.size();
    }

    int withheldFiles() {
        return (int) files.stream().filter(file -> file.stage() > 0).count();
    }

    int echoes() {
        return files.stream().mapToInt(file -> file.echoes().size()).sum();
    }

    int steps() {
        return steps.size();
    }

    int steps(Technique technique) {
        return byTechnique.getOrDefault(technique, 0);
    }

    /** The steps that need more than the easy rung. */
    int insights() {
        return (int) steps.stream().filter(Traits::isInsight).count();
    }

    /** How many steps come before the first insight, which is all of them in an easy case. */
    int warmUp() {
        return stepsBefore(Traits::isInsight);
    }

    int longestSupposition() {
        return steps.stream()
                .mapToInt(step -> (int) step.chain().stream()
                        .filter(link -> !link.technique().isBookkeeping())
                        .count())
                .max()
                .orElse(0);
    }

    int cluesReadAgain() {
        return (int) Arrays.stream(readings).filter(count -> count > 1).count();
    }

    /** How much of the proof is done with the step that names the culprit, rounded down. */
    int culpritPercent() {
        return 100 * (stepsBefore(step -> step.concludes().contains(naming)) + 1) / steps.size();
    }

    int cluesToCulprit() {
        return cluesToCulprit;
    }

    int culpritMentions() {
        return mentions[naming.a().index()];
    }

    /** Whether one innocent is named in more clues than any other suspect, and in at least two more than the culprit. */
    boolean hasDecoy() {
        int most = Arrays.stream(mentions).max().orElse(0);
        return most >= culpritMentions() + 2
                && Arrays.stream(mentions).filter(count -> count == most).count() == 1;
    }

    private int stepsBefore(Predicate<Step> wanted) {
        return IntStream.range(0, steps.size())
                .filter(step -> wanted.test(steps.get(step)))
                .findFirst()
                .orElse(steps.size());
    }

    private static boolean isInsight(Step step) {
        return step.technique().grade() != Grade.EASY;
    }
}
