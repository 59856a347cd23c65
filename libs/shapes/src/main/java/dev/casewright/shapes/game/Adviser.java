package dev.casewright.shapes.game;

import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import dev.casewright.shapes.rule.Rule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks among the variations of known rows for one worth trying, since a person learns most by changing one thing. */
final class Adviser {
    private static final int LATEST_ROWS_VARIED = 3;
    /** After a change to more shapes than this, it is hard to see which one mattered. */
    private static final int FEW_CHANGES = 2;

    private final Position position;
    private final Rule hidden;
    private final List<Example> known;
    private final SortedMap<Integer, List<Ideas.Idea>> byErrors;
    private final List<Trial> trials;

    Adviser(Position position) {
        this.position = position;
        hidden = position.rulebook().named(position.rule()).rule();
        known = position.known();
        Ideas ideas = Ideas.of(position.rulebook());
        byErrors = ideas.byErrors(known);
        trials = trials(ideas);
    }

    /**
     * The small change that splits the ideas that still fit most evenly, or else the smallest that splits them at all.
     * If none does, those that only just fail join in.
     */
    Advice best() {
        List<Ideas.Idea> weighed = new ArrayList<>();
        for (Map.Entry<Integer, List<Ideas.Idea>> level : byErrors.entrySet()) {
            weighed.addAll(level.getValue());
            ToIntFunction<Trial> split = splitOf(weighed);
            Trial best = Collections.max(
                    trials,
                    Comparator.<Trial, Boolean>comparing(trial -> split.applyAsInt(trial) > 0)
                            .thenComparingInt(trial -> -Math.max(FEW_CHANGES, trial.changes()))
                            .thenComparingInt(split)
                            .thenComparingInt(Trial::statementsRefuted)
                            .thenComparing(this::changesTheLabel)
                            .thenComparing(plainestLast()));
            if (split.applyAsInt(best) > 0) {
                return advice(best, weighed, level.getKey() == 0);
            }
        }
        throw new IllegalStateException("every row splits a rule from its opposite");
    }

    /** A change that teaches as little as any: the label stays, as the ideas that still fit expect. */
    Advice idlest() {
        List<Ideas.Idea> fitting = byErrors.getOrDefault(0, List.of());
        Trial idlest = Collections.min(
                trials,
                Comparator.comparingInt(splitOf(fitting))
                        .thenComparing(this::changesTheLabel)
                        .thenComparingInt(Trial::statementsRefuted)
                        .thenComparing(plainestLast().reversed()));
        return advice(idlest, fitting, true);
    }

    private List<Trial> trials(Ideas ideas) {
        Set<Row> taken = known.stream().map(Example::row).collect(Collectors.toCollection(HashSet::new));
        Stream.ofNullable(position.next()).map(Row::new).forEach(taken::add);
        List<RowSet> statements = Position.statements(position.deeds());
        RowSet fitting = hidden.rows();
        List<Trial> found = new ArrayList<>();
        for (int from = 0; from < known.size(); from++) {
            if (from >= position.examples().size() && from < known.size() - LATEST_ROWS_VARIED) {
                continue;
            }
            Row start = known.get(from).row();
            for (Aspect aspect : Aspect.values()) {
                for (Row row : aspect.variations(start)
                        .filter(each -> !taken.contains(each))
                        .toList()) {
                    boolean fits = fitting.has(row);
                    int refuted = 0;
                    for (RowSet stated : statements) {
                        refuted += stated.has(row) == fits ? 0 : 1;
                    }
                    found.add(new Trial(
                            from, aspect, places(start, row).size(), row, fits, ideas.verdicts(row), refuted));
                }
            }
        }
        return found;
    }

    /** The size of the smaller side. */
    private static ToIntFunction<Trial> splitOf(List<Ideas.Idea> ideas) {
        Map<BitSet, Integer> splits = new HashMap<>();
        return trial -> splits.computeIfAbsent(trial.verdicts(), verdicts -> {
            int yes = (int) ideas.stream().filter(idea -> idea.fits(verdicts)).count();
            return Math.min(yes, ideas.size() - yes);
        });
    }

    // Ties fall differently after each act, so that a player who passes over one row is shown another.
    private Comparator<Trial> plainestLast() {
        long turn = position.deeds().size();
        return Comparator.<Trial>comparingInt(trial -> -trial.changes())
                .thenComparingLong(trial ->
                        new SplittableRandom(turn << Integer.SIZE | trial.row().index()).nextLong());
    }

    private boolean changesTheLabel(Trial trial) {
        return trial.fits() != known.get(trial.from()).fits();
    }

    private Advice advice(Trial trial, List<Ideas.Idea> weighed, boolean allFit) {
        return new Advice(
                trial.from() + 1,
                known.get(trial.from()).fits(),
                trial.aspect(),
                places(known.get(trial.from()).row(), trial.row()),
                trial.row().index(),
                trial.fits(),
                weighed.size(),
                (int) weighed.stream()
                        .filter(idea -> idea.fits(trial.verdicts()) != trial.fits())
                        .count(),
                allFit,
                position.experimentsLeft() > 0);
    }

    private static List<Integer> places(Row one, Row other) {
        List<Integer> places = new ArrayList<>();
        for (int i = 0; i < Row.LENGTH; i++) {
            if (one.colour(i) != other.colour(i) || one.type(i) != other.type(i)) {
                places.add(i + 1);
            }
        }
        return places;
    }

    private record Trial(
            int from, Aspect aspect, int changes, Row row, boolean fits, BitSet verdicts, int statementsRefuted) {}
}
