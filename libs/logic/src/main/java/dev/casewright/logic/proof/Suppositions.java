package dev.casewright.logic.proof;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Ladder;
import dev.casewright.logic.grid.Propagator;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.grid.Search;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps that suppose a cell and refute it, for when the lower rungs are stuck. */
final class Suppositions {
    /** How many refutable cells are reasoned through in full before the best is chosen. */
    private static final int SHORTLIST = 8;

    private final Puzzle puzzle;
    private final RuleSet rules;
    private final Budget budget;

    Suppositions(Puzzle puzzle, RuleSet rules, Budget budget) {
        this.puzzle = puzzle;
        this.rules = rules;
        this.budget = budget;
    }

    /** A refutable cell, the work that refuting it took, and how many cells fall once it is out. */
    private record Candidate(Mark supposed, int work, int gain) {
        // A person wants a short chain first, but not a string of short chains that lead nowhere.
        double priceOf(int effort) {
            return effort / Math.sqrt(gain);
        }
    }

    @Nullable
    Step suppose(Reasoner stuck) {
        List<Candidate> candidates = refutable(stuck.sheet());
        candidates.sort(Comparator.comparingDouble(candidate -> candidate.priceOf(candidate.work())));
        Step best = null;
        double bestPrice = Double.MAX_VALUE;
        for (Candidate candidate : candidates.subList(0, Math.min(SHORTLIST, candidates.size()))) {
            Step step = refute(stuck, candidate.supposed());
            double price = candidate.priceOf(step.chain().size());
            if (price < bestPrice) {
                best = step;
                bestPrice = price;
            }
        }
        return best;
    }

    /** Rules out, by search, a cell of one of the shortest lines. It has no chain, and rests on every clue. */
    @Nullable
    Step guess(Sheet sheet, List<Mark> known) {
        Grid grid = sheet.grid();
        Search search = new Search(grid, rules, budget);
        Propagator propagator = new Propagator(grid.copy(), rules, budget);
        List<Mark> open = openCells(sheet);
        open.sort(Comparator.comparingInt(mark ->
                Integer.bitCount(grid.line(grid.number(mark.a()), mark.b().category()))));
        for (Mark supposed : open) {
            propagator.resume(grid);
            propagator.grid().apply(supposed);
            if (!propagator.settle(Grade.MEDIUM) || search.findOne(propagator.grid(), null) == null) {
                List<Integer> everyClue =
                        IntStream.range(0, puzzle.clues().size()).boxed().toList();
                return new Step(Technique.NESTED_GUESS, everyClue, known, List.of(supposed.opposite()), List.of());
            }
        }
        return null;
    }

    private List<Candidate> refutable(Sheet sheet) {
        Grid grid = sheet.grid();
        Propagator propagator = new Propagator(grid.copy(), rules, budget);
        List<Candidate> candidates = new ArrayList<>();
        for (Mark supposed : openCells(sheet)) {
            if (Ladder.isRefuted(propagator, grid, grid.number(supposed.a()), grid.number(supposed.b()))) {
                int work = propagator.work();
                propagator.resume(grid);
                propagator.grid().apply(supposed.opposite());
                propagator.settle(Grade.HARD);
                candidates.add(new Candidate(
                        supposed, work, grid.possibleCells() - propagator.grid().possibleCells()));
            }
        }
        return candidates;
    }

    private static List<Mark> openCells(Sheet sheet) {
        Grid grid = sheet.grid();
        List<Mark> open = new ArrayList<>();
        for (int item = 0; item < grid.items(); item++) {
            for (int category = grid.categoryOf(item) + 1; category < grid.categories(); category++) {
                sheet.addMarks(
                        item, category, grid.line(item, category) & ~sheet.confirmed(item, category), true, open);
            }
        }
        return open;
    }

    private static Step refute(Reasoner stuck, Mark supposed) {
        Reasoner branch = stuck.branch();
        branch.write(supposed);
        List<Step> taken = new ArrayList<>();
        Step last = Objects.requireNonNull(branch.next(Grade.HARD));
        while (branch.take(last)) {
            taken.add(last);
            last = Objects.requireNonNull(branch.next(Grade.HARD));
        }
        Mark clash = last.concludes().stream()
                .filter(mark -> branch.sheet().has(mark.opposite()))
                .findFirst()
                .orElseThrow();
        taken.add(last);
        List<Step> chain = needed(taken, clash);
        List<Integer> clues = chain.stream()
                .flatMap(step -> step.clues().stream())
                .distinct()
                .sorted()
                .toList();
        List<Mark> given = Stream.concat(
                        chain.stream().flatMap(step -> step.given().stream()), Stream.of(clash.opposite()))
                .filter(stuck.sheet()::has)
                .distinct()
                .toList();
        return new Step(Technique.SUPPOSE, clues, given, List.of(supposed.opposite()), chain);
    }

    /** Only the steps, and of those only the marks, that lead to the clash. */
    private static List<Step> needed(List<Step> taken, Mark clash) {
        Set<Mark> wanted = new HashSet<>(List.of(clash, clash.opposite()));
        Deque<Step> chain = new ArrayDeque<>();
        for (int i = taken.size() - 1; i >= 0; i--) {
            Step step = taken.get(i);
            List<Mark> concludes =
                    step.concludes().stream().filter(wanted::contains).toList();
            if (!concludes.isEmpty()) {
                List<Mark> given =
                        step.technique() == Technique.SHARE_MARKS ? sharedReasons(step, concludes) : step.given();
                chain.addFirst(new Step(step.technique(), step.clues(), given, concludes, List.of()));
                wanted.addAll(given);
            }
        }
        return List.copyOf(chain);
    }

    // Such a step gives the pair first, and then one mark for each that it concludes.
    private static List<Mark> sharedReasons(Step step, List<Mark> kept) {
        List<Mark> given = new ArrayList<>(step.given().subList(0, 1));
        kept.forEach(mark -> given.add(step.given().get(1 + step.concludes().indexOf(mark))));
        return given;
    }
}
